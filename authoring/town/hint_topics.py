"""The sets of hints that an editor can list, and switch on or off together."""

from dataclasses import dataclass

from django.utils.translation import gettext

from authoring.town.names import trait_name
from games.town.content import Hint, Town, once_per_town


@dataclass(frozen=True)
class _Topic:
    #: A trait's id, or a kind. No id has a colon.
    key: str
    name: str
    hints: list[Hint]

    @property
    def on(self) -> int:
        return sum(hint.on for hint in self.hints)


def topics(town: Town) -> dict[str, _Topic]:
    """All hints, those of each trait, then those of each kind. None is empty but the first."""
    names = {"": gettext("All")} | {trait.id: trait_name(trait) for trait in town.traits}
    names |= {
        ":riddles": gettext("riddles"),
        ":not": gettext("“not” and “no”"),
        ":compare": gettext("less and more"),
        ":parity": gettext("even and odd"),
        ":digits": gettext("digits and multiples"),
        ":off": gettext("switched off"),
    }
    hints = _hints_by_topic(town)
    return {key: _Topic(key, name, hints[key]) for key, name in names.items() if key in hints}


@once_per_town
def _hints_by_topic(town: Town) -> dict[str, list[Hint]]:
    found: dict[str, list[Hint]] = {"": list(town.hints)}
    for hint in town.hints:
        for key in filter(None, (hint.trait, _kind(hint), "" if hint.on else ":off")):
            found.setdefault(key, []).append(hint)
    return found


def _kind(hint: Hint) -> str:
    if hint.trait is None:
        return ":riddles"
    match hint.test:
        case "less" | "more" | "between":
            return ":compare"
        case "even" | "odd":
            return ":parity"
        case "multiple_of" | "ones_digit" | "tens_digit" | "digit_sum":
            return ":digits"
    return ":not" if hint.denies else ""
