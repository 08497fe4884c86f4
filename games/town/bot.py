"""A careful player of Lost Pets: no spells, and no guess before one suspect is left.

It plays from sight alone, and remembers where the children said that they live.
"""

from typing import NamedTuple

from games.chance import Chance
from games.town import moves
from games.town.content import Town
from games.town.roads import FAR, POSITIONS, Roads, roads
from games.town.sight import Sight
from games.town.wishes import DOOR, Wish, wishes

_Steps = dict[str, dict[str, int]]
# A closed crossroad costs about a turn, in which a pet would have walked this far.
_DETOUR = 4


class _Aims(NamedTuple):
    wished: dict[str, Wish]
    ready: list[str]
    #: Of each house.
    worth: dict[str, float]
    #: Best first. Each is its worth, the house to go to, and the house to go on to from there.
    goals: list[tuple[float, str, str]]


class Bot:
    def __init__(self, town: Town, chance: Chance) -> None:
        self._town = town
        self._chance = chance
        self._homes: dict[str, str] = {}
        self._last_wishes: tuple[object, dict[str, Wish]] = (None, {})
        self._last_aims: _Aims | None = None
        self._stood: dict[str, str] = {}
        self._if_open = {
            bridge: roads(town, {}, bridge_open=bridge).steps for bridge in (False, True)
        }

    def __call__(self, sight: Sight) -> moves.Move:
        for line in sight.said:
            if line.code == "lives_at":
                self._homes[str(line.values["child"])] = str(line.values["house"])
        self._homes |= sight.homes

        if sight.paused:
            return moves.Pause(paused=False)
        if len(sight.suspects) + len(sight.turned_cards) < len(sight.shirts):
            return moves.Flip(sight.cards_to_turn[0])
        match sight.phase:
            case "place":
                return moves.Place(self._chance.pick(list(sight.lit_houses)))
            case "roll":
                return moves.Roll()
            case "turn" | "open" | "fairy":
                return self._crossroad(sight)
            case "walk":
                return self._walk(sight)
            case "earn" if sight.question:
                return moves.Answer(sight.question.untried[0])
            case "fly":
                worth = self._aims(sight).worth
                return moves.Go(max(sight.lit_houses, key=lambda house: worth.get(house, 0)))
            case "toy" if len(sight.suspects) == 1 and sight.picked in sight.suspects:
                return moves.ShowToy(sight.toys[0])
        return self._act(sight)

    def forget(self, child: str) -> None:
        self._homes.pop(child, None)

    def _wishes(self, sight: Sight) -> dict[str, Wish]:
        """They hold for a whole turn, unless a home is learnt or a child is placed in it."""
        moment = (sight.turns, *self._homes, len(sight.standing))
        if moment != self._last_wishes[0]:
            self._last_wishes = (moment, wishes(sight, self._homes))
        return self._last_wishes[1]

    def _roads(self, sight: Sight, crossroads: dict[str, int]) -> Roads:
        return roads(self._town, crossroads, bridge_open=sight.bridge_open)

    def _ready(self, sight: Sight) -> list[str]:
        """Children whose door would open, if there are still hints to be had."""
        homes, keys = self._homes, sight.keys
        if not keys or len(sight.suspects) == 1:
            return []
        return [child for child in sight.standing if homes.get(child) in keys]

    def _aims(self, sight: Sight) -> _Aims:
        """They hold for as long as the wishes do, unless a child is moved."""
        wished, standing = self._wishes(sight), sight.standing
        if (last := self._last_aims) and last.wished is wished and standing == self._stood:
            return last
        ready, self._stood = self._ready(sight), standing.copy()
        worth: dict[str, float] = {}
        for child, (each, _) in wished.items():
            if each > worth.get(house := standing[child], -1):
                worth[house] = each
        for child in ready:
            if standing[child] == self._homes[child]:
                worth[standing[child]] = DOOR
        goals = list(zip(worth.values(), worth, worth, strict=True))
        goals += [(DOOR, standing[child], self._homes[child]) for child in ready]
        goals.sort(reverse=True)
        self._last_aims = _Aims(wished, ready, worth, goals)
        return self._last_aims

    def _outlook(
        self, sight: Sight, steps: _Steps, house: str, goals: list[tuple[float, str, str]]
    ) -> float:
        """How good a house is to begin the next turn in."""
        best, from_house = 0.0, steps[house]
        for worth, first, then in goals:
            # The goals come best first, and this one couldn't win even with no way to go.
            if worth <= 3 * best:
                break
            way = from_house[first] + steps[first][then]
            if way >= FAR:
                if_open = self._if_open[sight.bridge_open]
                way = if_open[house][first] + if_open[first][then] + _DETOUR
            if (each := worth / (way + 3)) > best:
                best = each
        return best

    def _walk(self, sight: Sight) -> moves.Move:
        steps, roll = self._roads(sight, sight.crossroads).steps, sight.roll
        wished, ready, worth, goals = self._aims(sight)
        from_here, outlook = steps[sight.here], {}
        # Of plans that are equally good, the first is kept.
        best, goal, along = -1.0, sight.here, None
        for house, way in from_here.items():
            if way <= roll:
                outlook[house] = then = self._outlook(sight, steps, house, goals)
                if (merit := worth.get(house, 0) + then) > best:
                    best, goal = merit, house
        for child in sight.companions if len(sight.suspects) > 1 else ():
            if child not in self._homes or child in sight.opened:
                continue
            stands, home = sight.standing[child], self._homes[child]
            by = steps if steps[stands][home] < FAR else self._if_open[sight.bridge_open]
            to_home, steps_left = by[home], roll - from_here[stands]
            its_own = wished[child][0] if child in wished else 0
            for house, way in steps[stands].items():
                if way <= steps_left and (nearer := to_home[stands] - to_home[house]) > 0:
                    opens = DOOR if house == home and child in ready else 0
                    action = max(worth.get(house, 0), its_own, opens)
                    carried = nearer * (12 if child in ready else 2)
                    if (merit := action + carried + outlook[house]) > best:
                        best, goal, along = merit, house, child

        if sight.taking != along and (along is None or sight.lit_houses.get(goal) != along):
            return moves.Take(str(along or sight.taking))
        return moves.Go(goal)

    def _act(self, sight: Sight) -> moves.Move:
        wished, house, standing = self._wishes(sight), sight.here, sight.standing
        here = {child: wish for child, wish in wished.items() if standing[child] == house}
        if house in sight.keys:
            for child in self._ready(sight):
                if self._homes[child] == house == standing[child]:
                    here[child] = (DOOR, "door")
        if here:
            child = max(here, key=lambda child: (here[child][0], child == sight.picked))
            return moves.Act(here[child][1], child)
        if any(sight.crossroads.values()):
            return moves.Act("give", sight.host)
        return moves.Pass()

    def _crossroad(self, sight: Sight) -> moves.Move:
        goals = self._aims(sight).goals
        houses = {house: sight.pets.count(house) for house in sight.pets}.items()
        is_opened = sight.phase == "open"

        def merit(crossroad: str | None) -> tuple[float, int]:
            positions = sight.crossroads
            if crossroad:
                turned = 0 if is_opened else (positions[crossroad] + 1) % POSITIONS
                positions = {**positions, crossroad: turned}
            then, outlook = self._roads(sight, positions), 0.0
            for house, pets in houses:
                outlook += pets * self._outlook(sight, then.steps, house, goals)
            return outlook, -then.spread

        may_decline = [None] if sight.phase == "fairy" else []
        best = max([*self._chance.shuffled(sight.lit_crossroads), *may_decline], key=merit)
        return moves.Cross(best) if best else moves.Pass()
