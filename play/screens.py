"""What a game gives the player's pages."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.http import QueryDict
from django.utils.functional import Promise
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy

from games.messages import Message
from games.players import Level
from play.results.charts import Chart, Try, WrongTurns

_PLAYED_TO_THE_END = gettext_lazy("Played to the end")


@dataclass(frozen=True, kw_only=True)
class Screens:
    """The templates are in `play/<key>/`: `_inside`, `_options`, `room` and `_table`."""

    key: str
    name: str | Promise
    #: One sentence on how it is played.
    about: str | Promise
    #: Where a pack's ways are offered: a drawing that a child knows it by, and a word or two.
    picture: str
    short_name: str | Promise
    needs_the_kit: bool = False
    fewest_pets: int = 1
    most_pets: int
    #: The levels that it has, easiest first, and what each means. With none, nobody is asked.
    levels: dict[Level, str | Promise]

    #: (content, the set-up's form) -> the options besides pets and level.
    read_options: Callable[[Any, QueryDict], dict[str, Any]]
    #: A template with the choices that stand outside the grown-ups' fold.
    above_start: str = ""
    #: A template that shows what else a set-up holds, on the page that keeps it.
    kept: str = ""
    #: (content, a refusal of the options) -> its words.
    explain: Callable[[Any, Message], str]
    #: (content) -> a heading and advice, if this pack can't be played on a screen.
    off_screen: Callable[[Any], tuple[str, str] | None] = lambda content: None
    #: (content, sight, the refusal of the last tap) -> the context of `room` and `_table`.
    present: Callable[[Any, Any, Message | None], dict[str, Any]]
    #: (that context) -> the table, for a game that is quicker than its `_table` would be.
    draw: Callable[[dict[str, Any]], SafeString] | None = None

    #: How results tell a game's ending.
    won: str | Promise = _PLAYED_TO_THE_END
    lost: str | Promise = _PLAYED_TO_THE_END
    #: Without a chart, results tell of no mistakes.
    chart: Chart | None = None
    #: (what all may see, the wrong turns) -> what the chart counts.
    tries: Callable[[Any, WrongTurns], list[Try]] = lambda sight, wrong_turns: []
