"""What the radio says now, what it would repeat, and which line stays in the bubble (T23)."""

from dataclasses import dataclass

from games.messages import Message, message
from games.town.content import Town
from games.town.sight import Sight
from media.town.speech import Line, line_for
from play.town.guide import Guide

# These only lead up to another line, or follow one.
ASIDES = ("welcome", "door_opens", "has_more", "has_no_more", "die_all", "one_left", "extra_hint",
          "earn_right")  # fmt: skip
_ENDINGS = ("won", "dark", "no_toys")


@dataclass(frozen=True)
class Caption:
    line: Line
    is_fresh: bool
    is_news: bool
    stays: bool


def captions(town: Town, sight: Sight, step: Guide, refusal: Message | None) -> list[Caption]:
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
    return [
        Caption(line_of(town, sight, each), is_fresh, is_news, stays=each is stays)
        for each, is_fresh, is_news in said
    ]


def hints_heard(town: Town, sight: Sight) -> list[Line]:
    told = (message("hint", child=each.child, hint=each.hint) for each in sight.hints)
    return [line_of(town, sight, each) for each in told]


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
