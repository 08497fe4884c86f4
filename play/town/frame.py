"""What is drawn with or without a map: the cast, the sky, a question and the ending."""

from functools import lru_cache, partial
from typing import Any

from django.utils.safestring import SafeString

from games.town.content import Town
from games.town.sight import Sight
from games.town.state import DARK, MORNING
from media.town.dolls import doll_of
from media.town.sky import SKIES
from media.town.speech import time_of_day
from media.town.words import looks
from play.fragments import Fragment
from play.pets import pet_name
from play.questions.panel import panel_of
from play.town.captions import heard, line_of
from play.town.cards import Card
from play.town.scene import NOTHING, Scene


def drawn_once(town: Town, sight: Sight) -> dict[str, Any]:
    """What `_drawn_once.html` needs."""
    return {"cast": partial(_cast, town, sight), "skies": {} if sight.minutes is None else SKIES}


def framed(
    scene: Scene, context: dict[str, Any], inside: SafeString, *, has_many_cards: bool = False
) -> SafeString:
    sight: Sight = context["sight"]
    options, minutes = sight.options, sight.minutes
    frame = scene.part(
        "_table.html",
        has_many_cards=has_many_cards,
        has_clock=options.has_clock,
        real_time=options.real_time,
        prompts=options.prompts,
        is_paused=sight.paused,
        is_over=context["is_over"],
    )
    return frame.filled(
        phase=sight.phase,
        pet=options.pets[sight.up],
        level=options.level,
        hour=minutes and minutes // 60,
        sky=_sky(scene.language, minutes),
        inside=inside,
    )


def last_round(scene: Scene, sight: Sight) -> SafeString:
    return scene.part("_last_round.html").filled() if sight.is_last_round else NOTHING


def asking(scene: Scene, context: dict[str, Any]) -> SafeString:
    sight: Sight = context["sight"]
    words, pet = partial(line_of, scene.town, sight), sight.options.pets[sight.up]
    quiz = panel_of(
        scene.town, sight.question, words, sight.just_said, context["refusal"], sight.opened[-1]
    )
    return scene.render("_asking.html", quiz=quiz, pet=pet, pet_name=pet_name(pet))


def ending(
    scene: Scene, context: dict[str, Any], captions: SafeString, cards: list[Card]
) -> SafeString:
    sight: Sight = context["sight"]
    shown = {
        "owner": scene.town.child[sight.owner] if sight.owner else None,
        "cards": cards,
        "captions": captions,
        "heard": heard(scene, sight),
    }
    return Fragment("play/town/_ending.html", **context | shown).filled()


@lru_cache(maxsize=2048)
def _sky(_language: str, minutes: int | None) -> SafeString:
    gone = None if minutes is None else min(max((minutes - MORNING) / (DARK - MORNING), 0), 1)
    skies = [(form, sky, None if gone is None else sky.at(gone)) for form, sky in SKIES.items()]
    time = "" if minutes is None else time_of_day(minutes)
    return Fragment("play/town/_sky.html", skies=skies, time=time).filled()


def _cast(town: Town, sight: Sight) -> list[tuple[str, object, str]]:
    return [
        (child, doll_of(town, child, shirt), looks(town, child))
        for child, shirt in sight.shirts.items()
    ]
