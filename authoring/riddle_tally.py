"""What `simulate` found when it solved each riddle again from its hints."""

from collections import Counter
from typing import Any

from django.utils.translation import gettext

from games.town.riddle_audit import Audit

_FAULTS = ("untrue_hints", "idle_hints", "misdealt_hints")


class RiddleTally:
    def __init__(self) -> None:
        self._counts = Counter[str]()
        self._lengths = Counter[int]()

    def add(self, audit: Audit, hints: int) -> None:
        self._lengths[hints] += 1
        self._counts.update(
            hints=hints,
            untrue_hints=audit.untrue,
            idle_hints=audit.idle,
            misdealt_hints=audit.misdealt,
            giveaways=audit.giveaways,
            one_left=int(len(audit.left) == 1),
        )

    @property
    def has_faults(self) -> bool:
        unsolved = self._lengths.total() - self._counts["one_left"]
        return bool(unsolved) or any(self._counts[fault] for fault in _FAULTS)

    def figures(self) -> dict[str, Any]:
        return {
            **self._counts,
            "usual_hints": max(sorted(self._lengths), key=self._lengths.__getitem__),
            "games_by_hints": dict(sorted(self._lengths.items())),
        }

    def in_words(self) -> str:
        lines = (
            gettext(
                "Hints checked: %(hints)d. Untrue: %(untrue_hints)d."
                " Ruling nobody out: %(idle_hints)d. Turning the wrong cards: %(misdealt_hints)d."
                " Giving the answer away: %(giveaways)d."
            ),
            gettext("Games that end with one card: %(one_left)d of %(games)d."),
            gettext("Hints in a game: usually %(usual_hints)d, from %(fewest)d to %(most)d."),
        )
        lengths = self._lengths
        more = {"games": lengths.total(), "fewest": min(lengths), "most": max(lengths)}
        return "\n".join(lines) % (self.figures() | more)
