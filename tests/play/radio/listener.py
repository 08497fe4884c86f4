"""Understands the radio's English sentences, as a player with the kit before her does."""

import re

from games.players import PETS
from media.town.radio_lines import LINES, usual_words
from media.town.words import hint_text


class Listener:
    def __init__(self, town):
        children = {child.name: child.id for child in town.children}
        self.things = {
            **dict.fromkeys(("child", "other", "friend", "owner"), children),
            "house": {house.name: house.id for house in town.houses},
            "toy": {toy.name: toy.id for toy in town.toys},
            "pet": {pet.capitalize(): pet for pet in PETS},
            "number": {str(number): number for number in range(1, 12)},
            "time": {f"{m // 60}:{m % 60:02}": m for m in range(8 * 60, 18 * 60 + 1)},
            "hint": {hint_text(town, hint): hint.id for hint in town.hints},
        }
        wordings = {code: usual_words(code) for code in LINES} | {"hint": "{hint}"}
        self._patterns = {code: self._pattern(words) for code, words in wordings.items()}

    def _pattern(self, words):
        def any_of(found):
            names = "|".join(map(re.escape, self.things[found[1]]))
            return f"(?P<{found[1]}>{names})"

        return re.compile(re.sub(r"\\\{(\w+)\\\}", any_of, re.escape(words)))

    def lines_in(self, speech):
        """Each as its code and the things that it names."""
        while speech := speech.lstrip():
            matches = [(c, m) for c, each in self._patterns.items() if (m := each.match(speech))]
            assert matches, f"Nobody understands “{speech}”."
            code, found = max(matches, key=lambda match: match[1].end())
            yield code, {slot: self.things[slot][name] for slot, name in found.groupdict().items()}
            speech = speech[found.end() :]
