"""Arranges a sight of a real table for the templates."""

import time
from dataclasses import replace
from typing import Any

from django.utils.translation import pgettext_lazy

from games.messages import Message
from games.pouch.content import Figure, Pouches
from games.pouch.real.sight import Sight
from play.pouch import pictures, scene
from play.real.lines import lines_for
from play.real.report import comparison_of
from play.real.signs import signs_for

#: These steps are just as they are on a screen.
_SHARED = ("youngest", "over")
_LAID_OUT = ("hidden", "spares", "going_in", "coming_out")
#: So few cards are each large enough for a coarse outline to show its corners.
_FEW = 5
_TEMPLATES = {"missing": "gather", "called": "finding"}
_QUALITIES = {
    "round": pgettext_lazy("how a thing feels", "round"),
    "pointed": pgettext_lazy("how a thing feels", "pointed"),
    "hard": pgettext_lazy("how a thing feels", "hard"),
    "soft": pgettext_lazy("how a thing feels", "soft"),
    "long": pgettext_lazy("how a thing feels", "long"),
    "short": pgettext_lazy("how a thing feels", "short"),
    "smooth": pgettext_lazy("how a thing feels", "smooth"),
    "rough": pgettext_lazy("how a thing feels", "rough"),
}


def present(content: Pouches, sight: Sight, refusal: Message | None) -> dict[str, Any]:
    if sight.step in _SHARED:
        common = scene.present(content, sight, refusal)
        is_compared = sight.hand and common["report"]
        return common | {
            "step_template": f"play/pouch/_{sight.step}.html",
            "comparison": is_compared and comparison_of(content, sight, common["report"]),
        }
    verdict, actor = sight.verdict, sight.players[sight.actor]
    is_anyones = sight.step in ("gather", "missing", "practice", "joining", "hunting", "swap")
    is_cued = sight.step in ("finding", "joining", "hunting")
    lit = verdict.keeper if verdict and sight.race else None if is_anyones else sight.actor
    rows = scene.rows_of(sight, scene.small_cards(sight))
    return {
        "step_template": f"play/real/_{_TEMPLATES.get(sight.step, sight.step)}.html",
        "is_own_layout": True,
        "lines": lines_for(sight, refusal, content.language),
        "signs": signs_for(sight),
        "actor": None if is_anyones else actor,
        "keeper": verdict and verdict.keeper is not None and sight.players[verdict.keeper],
        "card": sight.card and pictures.large(sight.card),
        "is_by_word": is_cued and sight.cue == "word" and not sight.is_helped,
        "next_card": next((f.id for f in sight.hidden if f.id not in sight.practised), None),
        "mistakable": [pictures.medium(f) for f in verdict.mistakable] if verdict else [],
        "question": [(quality, _QUALITIES[quality]) for quality in sight.question],
        "told": [(quality, _QUALITIES[quality]) for quality in sight.told],
        "go_in": max(0, sight.go_at - time.time()),
        "rows": [replace(row, is_up=at == lit) for at, row in enumerate(rows)],
        **{name: _laid_out(getattr(sight, name)) for name in _LAID_OUT},
    }


def _laid_out(figures: tuple[Figure, ...]) -> list[Figure]:
    return list(map(pictures.large if len(figures) <= _FEW else pictures.medium, figures))
