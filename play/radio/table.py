"""Turns sight into what the radio's templates draw."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from django.utils.safestring import SafeString

from games.messages import Message
from games.town.actions import ACTIONS
from games.town.content import Town
from games.town.radio_only.sight import Sight
from games.town.sight import Sight as TownSight
from media.town.colours import Paint
from media.town.dolls import doll_of
from media.town.speech import Line
from play.fragments import Fragment
from play.pets import pet_name
from play.radio.guide import Guide, guide
from play.town import frame
from play.town.captions import ASIDES, Caption, heard, line_of, spoken_captions
from play.town.cards import Card, cards
from play.town.close_up import ACTION_NAMES
from play.town.scene import scene_of

_FITS_THE_DISPLAY = 80
#: Taking these back would make every guess free, so that is left to an adult.
_LOST_GUESSES = ("wrong_guess", "wrong_house")


@dataclass(frozen=True)
class _Key:
    """A child's button."""

    child: str
    name: str
    paint: Paint
    has_star: bool
    is_in_forest: bool
    is_at_home: bool


@dataclass(frozen=True)
class _Chore:
    line: Line
    #: The children whose cards it shows, by id and name.
    cards: list[tuple[str, str]]
    #: That of a crossroad.
    number: int | None


def present(town: Town, sight: Sight, _refusal: Message | None) -> dict[str, Any]:
    # The fragments of the game on the screen know its sight by the first name.
    return {**frame.drawn_once(town, sight.game), "sight": sight.game, "paper": sight}


def draw(context: dict[str, Any]) -> SafeString:
    town, sight, is_over = context["content"], context["paper"], context["is_over"]
    scene, game, step = scene_of(town), sight.game, guide(sight)
    shown = _captions(sight, step, context["refusal"])
    said = spoken_captions(scene, game, shown, step.nudge, is_over=is_over)
    if is_over:
        inside = frame.ending(scene, context, said, _cards(town, game))
    elif game.question and not sight.chores:
        inside = frame.asking(scene, context)
    else:
        drawn = {"captions": said, "heard": heard(scene, game), "guide": step}
        values = context | drawn | _the_set(town, sight, shown)
        inside = Fragment("play/radio/_table.html", **values).filled()
    return frame.framed(scene, context, inside)


def _the_set(town: Town, sight: Sight, shown: list[Caption]) -> dict[str, Any]:
    game, set_up = sight.game, sight.set_up
    told = (set_up.line_up or set_up.lines) if set_up else sight.chores
    hints = (line_of(town, game, each.said) for each in shown if each.said.code == "hint")
    return {
        "pet": (pet := game.options.pets[game.up]),
        "pet_name": pet_name(pet),
        "panel": _panel(sight),
        "may_take_back": not any(each.code in _LOST_GUESSES for each in game.said),
        "has_long_hint": sight.chores and any(len(h.text) > _FITS_THE_DISPLAY for h in hints),
        "chores": [_chore(town, game, each) for each in told],
        "buttons": [_key(town, game, child) for child in game.shirts],
        "actions": [
            (action, ACTION_NAMES[action], not game.refusals.get(action)) for action in ACTIONS
        ],
        "houses": [h for h in town.houses if sight.asks_house or h.id in game.lit_houses],
        "cards": partial(_cards, town, game),
        "keys": [town.house[house] for house in game.keys],
        "toys": [town.toy[toy] for toy in game.toys],
    }


def _panel(sight: Sight) -> str:
    """What lies under the display."""
    if sight.set_up:
        return "set_up"
    if sight.chores or sight.game.phase == "roll":
        return "chores"
    if sight.asks_house or sight.game.phase == "place":
        return "houses"
    return "toys" if sight.game.phase == "toy" else "keys"


def _captions(sight: Sight, step: Guide, refusal: Message | None) -> list[Caption]:
    """The story comes first, then what it means for the players' hands, then who does what next."""
    game = sight.game
    first_fresh = len(game.said) - len(game.just_said)
    lines = [
        *((each, number >= first_fresh, True) for number, each in enumerate(game.said)),
        *((each, True, True) for each in sight.chores),
        *((each, True, False) for each in step.lines),
    ]
    if refusal:
        lines = [(each, False, is_news) for each, _, is_news in lines]
        lines.append((refusal, True, False))
    stays = refusal or _main_news(sight) or step.main
    return [Caption(each, is_fresh, is_news, each is stays) for each, is_fresh, is_news in lines]


def _main_news(sight: Sight) -> Message | None:
    """What an action brought stays in the display until the players turn to the keys again."""
    game = sight.game
    if sight.chores or game.phase in ("roll", "over"):
        news = game.said
    else:
        news = [] if game.options.little or sight.is_flying else game.just_said
    weighty = [each for each in reversed(news) if each.code == (game.ending or "hint")]
    return next((each for each in (*weighty, *news) if each.code not in ASIDES), None)


def _chore(town: Town, game: TownSight, told: Message) -> _Chore:
    shown, number = told.values.get("cards"), told.values.get("number")
    return _Chore(
        line_of(town, game, told),
        [(child, town.child[child].name) for child in shown] if isinstance(shown, list) else [],
        number if isinstance(number, int) else None,
    )


def _key(town: Town, game: TownSight, child: str) -> _Key:
    return _Key(
        child=child,
        name=town.child[child].name,
        paint=doll_of(town, child, game.shirts[child]).cloth,
        has_star=child in game.stars,
        is_in_forest=child in game.forest,
        is_at_home=child in game.at_home,
    )


def _cards(town: Town, game: TownSight) -> list[Card]:
    """As they should lie on the table by now."""
    return [
        replace(card, is_turned=card.child not in game.suspects, doll=None)
        for card in cards(town, game, None, ())
    ]
