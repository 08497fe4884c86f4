"""How each figure went, for the sheet that an adult prints at the end."""

from collections import Counter
from dataclasses import dataclass

from django.utils.translation import pgettext_lazy

from games.players import Pet
from games.pouch.content import Figure, Pouches
from games.pouch.sight import Sight
from games.pouch.state import Result
from play.pouch import pictures

_WORDS = {
    "alone": pgettext_lazy("how a figure went", "Found alone"),
    "helped": pgettext_lazy("how a figure went", "Helped"),
    "missed": pgettext_lazy("how a figure went", "Missed"),
    "skipped": pgettext_lazy("how a figure went", "Missed (skipped)"),
}


@dataclass(frozen=True)
class Turn:
    pet: Pet
    result: Result
    words: str
    seconds: int
    #: The name of what came out instead, if that is known.
    opened: str


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    picture: Figure | None
    turns: list[Turn]


@dataclass(frozen=True)
class Report:
    #: In the order in which their cards first came up.
    items: list[Item]
    alone: int
    helped: int
    missed: int

    @property
    def lines(self) -> int:
        """How long the list is. A picture is two lines high."""
        return sum(max(2, len(item.turns)) for item in self.items)


def report_of(content: Pouches, sight: Sight, drawn: dict[str, Figure]) -> Report:
    """`drawn` are the pictures that the answer has already, and which cost nothing more."""
    met = [content.figure[search.figure] for search in sight.searches]
    drawn = pictures.small([*(content.figure[figure] for figure in drawn), *met])
    items = {each.id: Item(each.id, each.name, drawn.get(each.id), []) for each in met}
    for search in sight.searches:
        pet, words = sight.players[search.seat].pet, str(_WORDS[search.result])
        opened = content.figure[search.opened].name if search.opened else ""
        turn = Turn(pet, search.result, words, round(search.seconds), opened)
        items[search.figure].turns.append(turn)
    counts = Counter(search.result for search in sight.searches)
    missed = counts["missed"] + counts["skipped"]
    return Report(list(items.values()), counts["alone"], counts["helped"], missed)
