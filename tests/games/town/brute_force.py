"""Decides by trying everything whether a small pack can be dealt and won.

It is written from the rules of the game, reads plain dicts, and imports nothing of the product.
"""

from itertools import combinations, permutations


def is_true(hint, child):
    if not hint.get("trait"):
        return child["id"] in hint["children"]
    value, test, given = child["traits"].get(hint["trait"]), hint["test"], hint["values"]
    if test in ("is", "one_of"):
        return value in given
    if test == "is_not":
        return value not in given
    if value is None:
        return False
    digits = [int(digit) for digit in f"{value:02d}"]
    return {
        "less": lambda: value < given[0],
        "more": lambda: value > given[0],
        "between": lambda: value in range(min(given), max(given) + 1),
        "even": lambda: digits[-1] in (0, 2, 4, 6, 8),
        "odd": lambda: digits[-1] in (1, 3, 5, 7, 9),
        "multiple_of": lambda: value in range(0, value + 1, given[0]),
        "ones_digit": lambda: digits[-1] == given[0],
        "tens_digit": lambda: digits[-2] == given[0],
        "digit_sum": lambda: sum(digits) == given[0],
    }[test]()


class Search:
    def __init__(self, pack):
        self.pack = pack
        self.cast = {child["id"]: child for child in pack["children"]}
        self.houses = [house["id"] for house in pack["houses"]]
        self.keyed = [house for house in self.houses if house != pack["hall"]]
        self.leaves = {
            hint["id"]: frozenset(c for c in self.cast if is_true(hint, self.cast[c]))
            for hint in pack["hints"]
        }
        self.dealt = [hint["id"] for hint in pack["hints"] if hint["on"]]

    def fault(self):
        """The first thing that stands in the way, or None."""
        if not self._has_a_map():
            return "map"
        if self._reached() != set(self.houses):
            return "reach"
        if not self.pack["toys"]:
            return "toy"
        fault = "pins"
        for group in filter(self._can_honour_pins, self._groups()):
            if not self._forest_can_be_emptied(group):
                fault = "forest" if fault == "pins" else fault
            elif self.pack["story"]:
                # The largest draw comes first, and has the most doors.
                return None if self._story_works(len(group) - 1) else "story"
            elif self.is_fair(group):
                return None
            else:
                fault = "hints"
        return fault

    def can_find(self, owner, group, hints, doors):
        """Tries every run of true hints, one for each door."""
        true = {self.leaves[hint] for hint in hints if owner in self.leaves[hint]}
        left = {frozenset(group)}
        for _ in range(doors):
            left |= {suspects & leaves for suspects in left for leaves in true}
        return frozenset([owner]) in left

    def is_fair(self, group):
        """Whoever is the owner. The host has no door."""
        return all(self.can_find(owner, group, self.dealt, len(group) - 1) for owner in group)

    def twins(self):
        return {frozenset(pair) for pair in combinations(self.cast, 2) if not self.is_fair(pair)}

    def largest_game(self):
        return next(len(g) for g in self._groups() if self.pack["story"] or self.is_fair(g))

    def _groups(self):
        """Every draw from the cast that leaves out no pinned child, largest first."""
        pack = self.pack
        pinned = {pack["host"], pack["owner"], *self._holders()}
        for child in pack["children"]:
            if child["home"] or child["in_forest"] or child["friend"]:
                pinned |= {child["id"], child["friend"]}
        for size in range(len(self.houses), 2, -1):
            yield from (g for g in combinations(self.cast, size) if pinned <= {None, *g})

    def _holders(self):
        pack = self.pack
        keys = [house["key_holder"] for house in pack["houses"] if house["id"] in self.keyed]
        return [*keys, *(thing["holder"] for thing in (*pack["toys"], *pack["stars"]))]

    def _has_a_map(self):
        crossroads, paths = [each["id"] for each in self.pack["crossroads"]], self.pack["paths"]
        ways = [sorted((path["start"], path["end"])) for path in paths]
        possible = [sorted(pair) for pair in combinations([*self.houses, *crossroads], 2)]
        return (
            self.pack["hall"] in self.houses
            and len(self.houses) >= 3
            and all(way in possible and ways.count(way) == 1 for way in ways)
            and all(sum(each in way for way in ways) == 3 for each in crossroads)
            and sum(path["bridge"] for path in paths) <= 1
        )

    def _reached(self):
        """The host opens any crossroad, and nobody can count on the bridge."""
        found = {self.pack["hall"]}
        for _ in self.pack["paths"]:
            for path in self.pack["paths"]:
                if not path["bridge"] and found & {path["start"], path["end"]}:
                    found |= {path["start"], path["end"]}
        return found & set(self.houses)

    def _hosts(self, group):
        """The host lives in the town hall, never leaves it, holds nothing and calls nobody."""
        friends = [self.cast[child]["friend"] for child in group]
        for host in group:
            its = self.cast[host]
            is_tied = its["home"] or its["in_forest"] or its["friend"]
            if self.pack["host"] in (None, host) and not is_tied:
                yield from [] if host in (*self._holders(), *friends) else [host]

    def _can_honour_pins(self, group):
        stars, spells = self.pack["stars"], self.pack["rules"]["spells"]
        starred = [star["holder"] for star in stars if star["holder"]]
        if len(set(starred)) < len(starred):
            return False
        if spells and any(star["spell"] not in (None, *spells) for star in stars):
            return False
        doors = {step["door"] for step in self.pack["story"]} - {None}
        for host in self._hosts(group):
            pins = [self.cast[child]["home"] for child in group if child != host]
            for homes in permutations(self.keyed, len(pins)):
                if doors <= set(homes) and all(p in (None, h) for p, h in zip(pins, homes)):  # noqa: B905
                    return True
        return False

    def _forest_can_be_emptied(self, group):
        """Pins are judged even in a game too small for a forest, which then needs no friends."""
        forest = [c for c in group if self.cast[c]["in_forest"] or self.cast[c]["friend"]]
        for host in self._hosts(group):
            in_town = [child for child in group if child != host and child not in forest]
            callers = [*in_town, *([None] if in_town or len(group) < 6 else [])]
            if len(forest) <= 2 and all(self.cast[c]["friend"] in callers for c in forest):
                return True
        return False

    def _story_works(self, doors):
        """Any of the cast may be drawn, so the story has to rule out all of them."""
        story = self.pack["story"]
        behind = [step["door"] for step in story if step["door"]]
        if len(story) > doors or len(set(behind)) < len(behind):
            return False
        left = set(self.cast)
        for step in story:
            left &= self.leaves.get(step["hint"], set())
        return left == {self.pack["owner"]}

    def can_be_won(self, radio):
        """Plays a real deal out with all the time in the world: call, gather, open, hear."""
        secrets, group = radio.secrets, list(radio.shirts)
        in_town = {child for child in group if child not in radio.forest}
        for _ in radio.forest:
            in_town |= {c for c in radio.forest if secrets.friends[c] in in_town - {radio.host}}
        gifts = [gift for child in in_town for gift in secrets.gifts.get(child, ())]
        keys = {gift.thing for gift in gifts if gift.kind == "key"}
        doors = {secrets.homes[child] for child in in_town} & keys
        if len(doors) < len(group) - 1 or not any(gift.kind == "toy" for gift in gifts):
            return False
        story = self.pack["story"]
        if not story:
            return self.is_fair(group)
        told = [step["hint"] for step in story]
        if radio.options.level == "little":
            return self.can_find(secrets.owner, group, [*self.dealt, *told], len(doors))
        has_doors = len(story) <= len(doors) and all(s["door"] in (None, *doors) for s in story)
        return has_doors and self.can_find(secrets.owner, group, told, len(doors))
