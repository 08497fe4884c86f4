"""What the radio says now, what it would repeat, and which line stays in the bubble (T23)."""

from dataclasses import dataclass

from games.messages import Message
from games.town.content import Town
from games.town.sight import Sight
from media.town.speech import Line, line_for

# These only lead up to another line, or follow one.
_ASIDES = ("welcome", "door_opens", "has_more", "has_no_more", "die_all", "one_left")


@dataclass(frozen=True)
class Caption:
    line: Line
    is_fresh: bool
    is_news: bool
    stays: bool


def captions(
    town: Town, sight: Sight, prompt: Message | None, refusal: Message | None
) -> list[Caption]:
    first_fresh = len(sight.said) if refusal else len(sight.said) - len(sight.just_said)
    # While cards are being turned, once is enough.
    asks_again = prompt is not None and prompt.code == "to_flip" and not sight.just_said
    said = [(each, number >= first_fresh, True) for number, each in enumerate(sight.said)]
    if refusal:
        said.append((refusal, True, False))
    if prompt:
        said.append((prompt, not refusal and not asks_again, False))

    stays = refusal or _main_news(sight) or prompt or sight.said[-1]
    pet = sight.options.pets[sight.up]
    return [
        Caption(line_for(town, each, pet), is_fresh, is_news, stays=each is stays)
        for each, is_fresh, is_news in said
    ]


def _main_news(sight: Sight) -> Message | None:
    """What the last action brought stays in sight until the die is rolled."""
    if sight.cards_to_turn:
        return None
    news = sight.said if sight.phase == "roll" else sight.just_said if sight.phase == "act" else []
    return next((each for each in news if each.code not in _ASIDES), None)
