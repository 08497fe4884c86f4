"""Turns sight into what the templates of pairs draw. The secret is left to `{% secret_card %}`."""

from functools import partial
from typing import Any

from games.messages import Message, message
from games.town.content import Town
from games.town.pairs.options import PLAYERS
from games.town.pairs.sight import Sight
from media.town.dolls import doll_of
from play.pairs.captions import FEW, captions, idea_captions, line_of, nudge
from play.pets import pet_name
from play.riddle.caption import WallCaption
from play.riddle.wall import Wall, cast_of, wall_of


def present(town: Town, sight: Sight, refusal: Message | None) -> dict[str, Any]:
    """A value that can be called is worked out only if a template asks for it."""
    keeper, asker = (sight.options.pets[seat] for seat in (sight.keeper, sight.asker))
    ideas, are_few = idea_captions(town, sight), len(sight.face_up) <= FEW
    asides = [
        WallCaption(line_of(town, sight, message(f"pairs_{name}")), f"pairs-{name}", is_aside=True)
        for name in (("idea", "answer") if sight.phase == "ask" else ())
    ]
    return {
        "cast": partial(cast_of, town, sight.cards),
        "wall": partial(_wall, town, sight),
        "keeper": keeper,
        "keeper_name": pet_name(keeper),
        "asker": asker,
        "asker_name": pet_name(asker),
        "captions": [*captions(town, sight, refusal), *asides, *ideas],
        "nudge": nudge(town, sight),
        # A pair that is talking is not idle.
        "nudges_only_if_asked": sight.phase == "ask" and not are_few,
        "ideas": ideas,
        "are_few": are_few,
        "last_found": partial(_last_found, town, sight),
    }


def _wall(town: Town, sight: Sight) -> Wall:
    last = sight.face_up if len(sight.face_up) == 1 else []
    return wall_of(
        town,
        sight.cards,
        sight.turned,
        tap="name" if sight.is_naming else "flip",
        tap_turned="unflip",
        line="line",
        wiggling=last,
        pointed=next(iter(last), None),
    )


def _last_found(town: Town, sight: Sight) -> list[dict[str, Any]]:
    """This round's owner, or at the end the last of each, with the pet that asked for it."""
    rounds = list(enumerate(sight.found))[-PLAYERS if sight.phase == "over" else -1 :]
    return [
        {"doll": doll_of(town, child), "pet": sight.options.pets[(number + 1) % PLAYERS]}
        for number, child in rounds
    ]
