"""What the last move brought, for the stage to act out."""

import json
from dataclasses import dataclass
from itertools import pairwise

from games.messages import Message
from games.town.content import House, Town
from games.town.roads import roads
from games.town.sight import Sight

_KINDS = {
    "gives_key": "key",
    "gives_toy": "toy",
    "lives_at": "sign",
    "calls_friend": "friend",
    "wrong_guess": "no",
    "wrong_house": "no",
}
_KINDS_BY_FIRST_WORD = {"fairy": "fairy", "goblin": "goblin", "spell": "magic"}


@dataclass(frozen=True)
class Happening:
    kind: str
    #: The child whom it concerns most, the house, and the toy's drawing.
    child: str
    house: str
    toy: str
    home: House | None

    @property
    def shows_child(self) -> bool:
        return self.kind in ("key", "toy", "sign")


def happenings(town: Town, sight: Sight) -> list[Happening]:
    return [_happening(town, kind, each) for each in sight.just_said if (kind := _kind(each))]


def _kind(said: Message) -> str | None:
    return _KINDS.get(said.code) or _KINDS_BY_FIRST_WORD.get(said.code.partition("_")[0])


def _happening(town: Town, kind: str, said: Message) -> Happening:
    values = said.values
    return Happening(
        kind=kind,
        child=str(values.get("friend") or values.get("other") or values.get("child") or ""),
        house=str(values.get("house") or ""),
        toy=f"toys/{town.toy[str(values['toy'])].picture}" if "toy" in values else "",
        home=town.house[str(values["house"])] if kind == "sign" else None,
    )


def way_walked(town: Town, sight: Sight) -> str:
    """As JSON: each path that the pet took, the place it left, and whether it went backwards."""
    ways = roads(town, sight.crossroads, bridge_open=sight.bridge_open)
    paths, legs = {path.id: path for path in town.paths}, []
    for start, end in pairwise(sight.route):
        place = start
        for path in (paths[each] for each in ways.paths_between(start, end)):
            legs.append([path.id, place, path.start != place])
            place = path.end if path.start == place else path.start
    return json.dumps(legs, separators=(",", ":"))
