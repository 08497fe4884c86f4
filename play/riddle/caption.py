"""A line of the radio beside a wall of cards, as `_captions.html` shows it."""

from dataclasses import dataclass

from media.town.speech import Line

_EFFECTS = {
    "hint": "key",
    "riddle_well_done": "right",
    "earn_right": "right",
    "riddle_missed": "oops",
    "riddle_look_again": "oops",
    "riddle_not_me": "oops",
    "fairy_finds": "fairy",
    "pairs_found": "right",
    "pairs_not_me": "oops",
    "pairs_help": "fairy",
    "pairs_help_back": "fairy",
}


@dataclass(frozen=True)
class WallCaption:
    line: Line
    id: str = ""
    is_fresh: bool = False
    is_news: bool = False
    #: Left out when the radio is asked to repeat.
    is_aside: bool = False
    stays: bool = False
    #: In the riddle: a hint that the players asked about, and were told no.
    is_untrue: bool = False
    #: In pairs: an idea that is no question is led in by "Ask if this is true".
    is_question: bool = False
    #: What an idea's picture shows, where its line doesn't say.
    shows: str = ""

    @property
    def effect(self) -> str:
        return _EFFECTS.get(self.line.code, "") if self.is_news else ""
