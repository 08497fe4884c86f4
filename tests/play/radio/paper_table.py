"""Players at a printed board. They know the kit and what the radio says, and nothing else.

A piece moves only when a pet walks, or when a `paper_` line asks for it.
"""

from games.town import moves
from games.town.hints import true_of
from games.town.radio_only.moves import Done, Knock
from games.town.roads import FAR, POSITIONS, roads

FOREST = "the forest"


class PaperTable:
    def __init__(self, town, rng):
        self.town, self.rng = town, rng
        self.crossroads = {crossroad: rng.randrange(POSITIONS) for crossroad in town.crossroad}
        self.bridge_open = any(path.bridge for path in town.paths)
        self.start, self.pets, self.stands = None, {}, {}
        self.face_up, self.keys, self.toys, self.small_cards = [], [], [], {}
        self.opened, self.stays = [], set()
        # What they remember.
        self.homes, self.emptied, self.callers, self.hint = {}, set(), {}, None
        self.host = self.pet = self.plan = None
        self.steps, self.faces, self.heard = 0, (1, 2, 3, 4), []

    def hear(self, code, values):
        self.heard.append(code)
        self.pet = values.get("pet", self.pet)
        self._remember(code, values)
        self._turn_crossroads(code, values)
        self._move_pieces(code, values)
        self._lay_down(code, values)

    def _remember(self, code, values):
        match code:
            case "lives_at":
                self.homes[self.plan[0]] = values["house"]
            case "has_no_more":
                self.emptied.add(self.plan[0])
            case "hint":
                self.hint = self.town.hint[values["hint"]]
            case "paper_rolled":
                self.steps = values["number"]
            case "paper_die_all":
                self.faces += ("one", "all")
            case "to_place":
                self.plan = (values["other"], None)

    def _turn_crossroads(self, code, values):
        closed = [each for each, position in self.crossroads.items() if position]
        match code:
            case "paper_open_all":
                self.crossroads = dict.fromkeys(self.crossroads, 0)
            case "paper_open_one" if closed:
                self.crossroads = self._best({each: 0} for each in closed)
            case "paper_turn_one":
                self.crossroads = self._best(self._turned([each]) for each in self.crossroads)
            case "paper_may_turn":
                self.crossroads = self._best([{}, *(self._turned([each]) for each in closed)])
            case "paper_turn_all":
                self.crossroads = self._turned(self.crossroads)
            case "paper_turn_this":
                self.crossroads |= self._turned([list(self.crossroads)[values["number"] - 1]])
            case "paper_open_bridge" | "paper_close_bridge":
                self.bridge_open = code == "paper_open_bridge"

    def _move_pieces(self, code, values):
        match code:
            case "paper_pets":
                self.start = values["house"]
            case "paper_stand":
                self.host = self.host or values["other"]
                self.stands[values["other"]] = values["house"]
            case "paper_forest":
                self.stands[values["other"]] = FOREST
                self.stays.discard(values["other"])
                self.emptied.discard(self.callers.get(values["other"]))
            case "paper_come":
                self.stands[values["friend"]] = self.stands[values["other"]]
                self.callers[values["friend"]] = values["other"]

    def _lay_down(self, code, values):
        match code:
            case "paper_cards":
                self.face_up = list(values["cards"])
            case "paper_key":
                self.keys.append(values["house"])
            case "paper_toy":
                self.toys.append(values["toy"])
            case "paper_spent_toy":
                self.toys.remove(values["toy"])
            case "paper_sign":
                self.small_cards[values["other"]] = values["house"]
            case "paper_used_key":
                self.keys.remove(self.here)
                self.opened.append(values["other"])
                self.stays.add(values["other"])
            case "paper_flip":
                self.face_up = [card for card in self.face_up if card not in values["cards"]]
            case "paper_think":
                fits = true_of(self.town, self.hint)
                self.face_up = [card for card in self.face_up if card in fits]

    @property
    def here(self):
        return self.pets.get(self.pet, self.start)

    def _roads(self, changes=None):
        return roads(self.town, self.crossroads | (changes or {}), bridge_open=self.bridge_open)

    def _turned(self, crossroads):
        return {each: (self.crossroads[each] + 1) % POSITIONS for each in crossroads}

    def _best(self, choices):
        return self.crossroads | min(choices, key=lambda changes: self._roads(changes).spread)

    def decide(self, stars=()):
        """What they tap after all that they have just heard. The keys show who has a star."""
        heard, self.heard = self.heard, []
        asked = heard[-1]
        if self.pet is None or asked == "paper_go_on":
            return Done()
        if asked == "to_place":
            free = [house for house in self.town.house if house not in self.stands.values()]
            self.stands[self.plan[0]] = house = self.rng.choice(free)
            return moves.Place(house)
        if asked == "to_roll":
            return moves.Roll()
        if asked == "paper_which_house":
            return Knock(self.here)
        if asked == "to_show_toy":
            return moves.ShowToy(self.toys[0])
        if "paper_roll" in heard:
            self._roll()
        if asked == "paper_fly":
            return self._fly()
        if {"paper_roll", "paper_rolled"} & set(heard):
            self.plan = self._walk(stars)
            return moves.Pick(self.plan[0]) if self.plan else moves.Pass()
        if self.plan[1] == "where" and self.plan[0] in self.homes:
            # For little ones that question was free.
            self.steps, self.plan = 0, None
            self.plan = self._walk(stars)
            if not self.plan:
                return moves.Pass()
        return moves.Act(self.plan[1], self.plan[0])

    def _roll(self):
        while not isinstance(face := self.rng.choice(self.faces), int):
            self._turn_crossroads(f"paper_turn_{face}", {})
        self.steps = face

    def _errands(self):
        """Each is how much it hurries, the child, the action, and where that is done."""
        in_town = {child: at for child, at in self.stands.items() if at != FOREST}
        is_solved = len(self.face_up) == 1
        for child, at in in_town.items():
            if is_solved and self.toys and child in self.face_up:
                yield 99, child, "ask", at
            elif child == self.host:
                continue
            elif not is_solved and self.homes.get(child) in self.keys:
                yield 5, child, "door", self.homes[child]
            elif not is_solved and child not in self.homes:
                yield 1, child, "where", at
            elif child not in self.emptied:
                yield 1, child, "give", at

    def _walk(self, stars):
        ways, errands = self._roads(), list(self._errands())
        assert errands, "The players are stuck."

        def far(errand):
            at = self.stands[errand[1]]
            return ways.steps[self.here][at] + ways.steps[at][errand[3]]

        in_reach = [errand for errand in errands if far(errand) < FAR]
        if not in_reach:
            return (self.host, "give")
        _, child, action, goal = min(in_reach, key=lambda errand: far(errand) - errand[0])
        at = self.stands[child]
        to_child = ways.houses_between(self.here, at)
        route = [self.here, *to_child, *ways.houses_between(at, goal)][: self.steps + 1]
        self.pets[self.pet] = route[-1]
        if len(route) > len(to_child) + 1:
            assert child not in self.stays
            self.stands[child] = route[-1]
        if self.here == goal == self.stands[child]:
            return (child, action)
        here = [(c, a) for _, c, a, where in errands if where == self.here == self.stands[c]]
        here += [(star, "magic") for star in stars if self.stands[star] == self.here]
        if any(self.crossroads.values()):
            here.append((self.host, "give"))
        return here[0] if here else None

    def _fly(self):
        others = [each for each in self._errands() if each[3] == self.stands[each[1]]]
        others = [each for each in others if each[1] != self.plan[0]]
        if not others:
            return moves.Pass()
        _, child, action, self.pets[self.pet] = max(others)
        self.plan = (child, action)
        return moves.Pick(child)
