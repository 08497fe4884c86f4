"""Turns sight into what the riddle's templates draw."""

from functools import partial
from typing import Any

from games.messages import Message
from games.town.content import Town
from games.town.riddle_game.sight import Sight
from media.town.dolls import doll_of
from play.pets import pet_name
from play.questions.panel import panel_of
from play.riddle.captions import captions, heard, line_of, offered
from play.riddle.guide import Guide, guide
from play.riddle.wall import Wall, cast_of, wall_of

_LONG_HINT = 90


def present(town: Town, sight: Sight, refusal: Message | None) -> dict[str, Any]:
    """A value that can be called is worked out only if a template asks for it."""
    step, pets, hints = guide(sight), sight.options.pets, heard(town, sight)
    is_turning = sight.phase == "turn" and not sight.is_naming
    counts = sight.options.difficulty.counts or sight.shows_missed
    return {
        "cast": partial(cast_of, town, sight.cards),
        "wall": partial(_wall, town, sight, step),
        "pet": pets[sight.up],
        "pet_name": pet_name(pets[sight.up]),
        "guide": step,
        "captions": captions(town, sight, step, refusal),
        "nudge": step.prompt and line_of(town, sight, step.prompt),
        "nudges_only_if_asked": sight.phase == "wait",
        "quiz": panel_of(town, sight.question, partial(line_of, town, sight), sight.said, refusal),
        "heard": hints,
        "has_long_hint": is_turning and len(hints[-1].line.text) > _LONG_HINT,
        "offers": offered(town, sight),
        "cards_to_go": len(sight.to_turn) if is_turning and counts else 0,
        "still_possible": refusal.values.get("other") if refusal else None,
        "owner": doll_of(town, sight.owner) if sight.owner else None,
    }


def _wall(town: Town, sight: Sight, step: Guide) -> Wall:
    wiggling = sight.to_turn if sight.shows_missed else []
    if sight.is_naming:
        wiggling = [step.card] if step.card else []
    return wall_of(
        town,
        sight.cards,
        sight.turned,
        tap="name" if sight.is_naming else "flip",
        line="line",
        wiggling=wiggling,
        pointed=step.card,
        about=town.hint[sight.hints[-1].hint].trait if sight.hints else None,
    )
