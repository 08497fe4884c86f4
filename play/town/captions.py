"""What the radio says now, what it would repeat, and which line stays in the bubble."""

from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from django.template import Context
from django.utils.html import escape
from django.utils.safestring import SafeString

from games.messages import Message, message
from games.players import PETS
from games.town.content import Town
from games.town.sight import Sight
from media.templatetags.voices import spoken
from media.town.speech import Line, line_for, variety
from play.fragments import joined
from play.templatetags.town_table import direction, pictures
from play.town.guide import Guide
from play.town.scene import NOTHING, Scene, drawn_from

# These only lead up to another line, or follow one.
ASIDES = ("welcome", "door_opens", "has_more", "has_no_more", "die_all", "one_left", "extra_hint",
          "earn_right")  # fmt: skip
_ENDINGS = ("won", "dark", "no_toys")


class Caption(NamedTuple):
    said: Message
    is_fresh: bool
    is_news: bool
    stays: bool


def captions(sight: Sight, step: Guide, refusal: Message | None) -> list[Caption]:
    prompt = step.prompt if sight.options.prompts else None
    first_fresh = len(sight.said) if refusal else len(sight.said) - len(sight.just_said)
    # While cards are being turned, once is enough.
    asks_again = prompt is not None and prompt.code == "to_flip" and not sight.just_said
    said = [(each, number >= first_fresh, True) for number, each in enumerate(sight.said)]
    if refusal:
        said.append((refusal, True, False))
    if prompt:
        said.append((prompt, not refusal and not asks_again, False))

    stays = refusal or _main_news(sight) or prompt
    return [Caption(each, is_fresh, is_news, each is stays) for each, is_fresh, is_news in said]


def spoken_captions(
    scene: Scene,
    sight: Sight,
    shown: list[Caption],
    nudge: Message | None = None,
    *,
    turn_of: SafeString = NOTHING,
    is_over: bool = False,
) -> SafeString:
    """`nudge` is said to players who hesitate."""
    pet, take = sight.options.pets[sight.up], sight.take
    lines = [
        scene.part("_caption.html", is_fresh=is_fresh, is_news=is_news, stays=stays).filled(
            **_holes_for(scene, said, pet, take)
        )
        for said, is_fresh, is_news, stays in shown
    ]
    lines += [_hints(scene, sight, pet, "_hint_caption.html", is_over), turn_of]
    if nudge:
        blank = scene.part("_nudge.html", prompts=sight.options.prompts)
        lines.append(blank.filled(**_holes_for(scene, nudge, pet, take)))
    return scene.part("_captions.html").filled(lines=joined(lines))


def heard(scene: Scene, sight: Sight) -> SafeString:
    """A button for each hint so far, which says it again."""
    return _hints(scene, sight, sight.options.pets[sight.up], "_heard.html", False)


@drawn_from("hints", "host")
def _hints(scene: Scene, sight: Sight, pet: str, file: str, is_over: bool) -> SafeString:
    told = (message("hint", child=each.child, hint=each.hint) for each in sight.hints)
    return joined(
        scene.part(file, number=number, is_over=is_over).filled(**_holes_for(scene, said, pet, 0))
        for number, said in enumerate(told, start=1)
    )


def _holes_for(scene: Scene, said: Message, pet: str, take: int) -> dict[str, SafeString]:
    values = [(n, tuple(v) if isinstance(v, list) else v) for n, v in said.values.items()]
    takes, is_about_the_pet = _variety(scene, said.code)
    return _holes(scene, said.code, pet if is_about_the_pet else PETS[0], take % takes, *values)


@lru_cache(maxsize=2048)
def _variety(scene: Scene, code: str) -> tuple[int, bool]:
    return variety(scene.town, code)


@lru_cache(maxsize=4096)
def _holes(
    scene: Scene, code: str, pet: str, take: int, *values: tuple[str, Hashable]
) -> dict[str, SafeString]:
    # Only texts and numbers are put into words, so a list may stay a tuple.
    said = Message(code, dict(values))  # type: ignore[arg-type]
    line, context = line_for(scene.town, said, pet, take), Context({"content": scene.town})
    return {
        "code": escape(line.code),
        "spoken": spoken(context, line),
        "pictures": pictures(context, line),
        "direction": escape(direction(line)),
        "lang": SafeString(f' lang="{escape(line.language)}"' if line.language else ""),
        "text": escape(line.text),
    }


def line_of(town: Town, sight: Sight, said: Message) -> Line:
    return line_for(town, said, sight.options.pets[sight.up], sight.take)


def _main_news(sight: Sight) -> Message | None:
    """What the last action brought stays in sight until the die is rolled."""
    if sight.phase == "over":
        return next((each for each in sight.said if each.code in _ENDINGS), None)
    if sight.cards_to_turn:
        return None
    news = sight.said if sight.phase == "roll" else sight.just_said if sight.phase == "act" else []
    return next((each for each in news if each.code not in ASIDES), None)
