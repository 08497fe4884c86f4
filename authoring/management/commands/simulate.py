"""Lets careful bots play a pack, and counts their wins."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import Any, TextIO

from django.core.management import BaseCommand, CommandError, CommandParser
from django.utils import translation
from django.utils.translation import gettext, ngettext

from authoring.cast_table import cast_table
from authoring.pack_argument import read_pack_argument
from authoring.review import review
from authoring.riddle_tally import RiddleTally
from games.packs.parts import Pack
from games.players import LEVELS
from games.registry import GAMES
from games.simulation import Trial, run_riddle, run_trial
from games.town.content import Town
from media.town.words import hint_text

_LEVELS = (*LEVELS, "riddle")
_MOST_GAMES = 1_000_000


class Command(BaseCommand):
    help = gettext("Let careful bots play a pack, and count their wins.")
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("pack", metavar="PACK", help=gettext("a pack file, starter:pouch or starter:town"))
        add("--games", metavar="N", default="200", help=gettext("how many games (200)"))
        levels = gettext("little, easy, medium (the default), hard or riddle")
        add("--level", metavar="L", help=levels)
        add("--seed", metavar="S", default="0", help=gettext("the same seed gives the same games"))
        add("--log", metavar="FILE", help=gettext("write a line of JSON for each game"))
        add("--json", action="store_true", help=gettext("print one JSON object"))

    def handle(self, *args: Any, **options: Any) -> None:
        games = _number_of_games(str(options["games"]))
        content = read_pack_argument(options["pack"])
        level = _level(options["level"], content)
        _refuse_unplayable(content, level)

        won, stuck, turns, tally = 0, 0, [], RiddleTally()
        with _opened(options["log"], options["pack"]) as log:
            teller = _Teller(content)
            for number in range(1, games + 1):
                trial = _play(content, level, f"{str(options['seed'])!a}/{number}")
                won, stuck = won + trial.won, stuck + trial.stuck
                turns.append(trial.turns)
                if trial.audit:
                    tally.add(trial.audit, trial.turns)
                if log:
                    print(json.dumps(teller.line(trial)), file=log)
                self._show_progress(number, games)

        result = {
            "level": level,
            "games": games,
            "won": won,
            "stuck": stuck,
            "win_rate": won / games,
            "median_turns": median(turns),
        }
        said = _in_words(result)
        if level == "riddle":
            result, said = result | tally.figures(), f"{said}\n{tally.in_words()}"
        self.stdout.write(json.dumps(result, indent=2) if options["json"] else said)
        if tally.has_faults:
            raise CommandError(gettext("Some riddles failed the check. --log FILE shows each."))

    def _show_progress(self, played: int, games: int) -> None:
        in_place = self.stderr.isatty()
        parts = 100 if in_place else 10
        if played * parts // games > (played - 1) * parts // games:
            words = ngettext(
                "Played %(played)d of %(games)d game", "Played %(played)d of %(games)d games", games
            )
            ending = "\r" if in_place and played < games else "\n"
            self.stderr.write(words % {"played": played, "games": games}, str, ending)


def _number_of_games(text: str) -> int:
    digits = text.strip()
    if digits.isdecimal() and len(digits) < 20 and 1 <= int(digits) <= _MOST_GAMES:
        return int(digits)
    words = gettext("--games must be a whole number from 1 to %(most)d, not “%(text)s”.")
    raise CommandError(words % {"most": _MOST_GAMES, "text": text})


def _level(text: str | None, content: Pack) -> str:
    is_just_a_riddle = isinstance(content, Town) and not content.has_board
    if text is None:
        return "riddle" if is_just_a_riddle else "medium"
    if text not in _LEVELS:
        words = gettext("There is no level “%(level)s”. The levels are: %(levels)s.")
        raise CommandError(words % {"level": text, "levels": ", ".join(_LEVELS)})
    if is_just_a_riddle and text != "riddle":
        raise CommandError(gettext("This pack has no town, so its only level is riddle."))
    return text


def _refuse_unplayable(content: Pack, level: str) -> None:
    if level == "riddle" and not isinstance(content, Town):
        raise CommandError(gettext("Only a Lost Pets pack has a riddle. Choose another level."))
    if errors := [finding for finding in review(content) if finding.is_error]:
        words = ngettext(
            "This pack can’t be played, as it has %(count)d error: %(first)s",
            "This pack can’t be played, as it has %(count)d errors, which `pouchtown checkpack`"
            " lists. The first: %(first)s",
            len(errors),
        )
        raise CommandError(words % {"count": len(errors), "first": errors[0].sentence})


@contextmanager
def _opened(log: str | None, pack: str) -> Iterator[TextIO | None]:
    if log is None:
        yield None
        return
    try:
        if Path(log).exists() and Path(pack).exists() and Path(log).samefile(pack):
            raise CommandError(gettext("The log would overwrite the pack. Give it another name."))
        with Path(log).open("w", encoding="utf-8") as file:
            yield file
    except OSError as error:
        words = gettext("The log %(path)s can’t be written: %(cause)s.")
        raise CommandError(words % {"path": log, "cause": error.strerror}) from None


def _play(content: Pack, level: str, seed: str) -> Trial:
    if level == "riddle" and isinstance(content, Town):
        return run_riddle(content, seed)
    return run_trial(GAMES[content.game], content, level, seed)


class _Teller:
    """Puts a game's report into names and words. The names are those that `checkpack` gives."""

    def __init__(self, content: Pack) -> None:
        self._names: dict[str, str] = {}
        self._texts: dict[str, str] = {}
        if isinstance(content, Town):
            self._names = dict(zip(content.child, cast_table(content), strict=True))
            with translation.override(content.language):
                self._texts = {hint.id: hint_text(content, hint) for hint in content.hints}

    def line(self, trial: Trial) -> dict[str, Any]:
        outcome = {"won": trial.won, "stuck": trial.stuck, "turns": trial.turns}
        if not (report := trial.report):
            return outcome
        names = self._names
        return {
            "owner": names[report["owner"]],
            "suspects": [names[child] for child in report["suspects"]],
            **outcome,
            "hints": [
                {"text": self._texts[h["hint"]], "rules_out": [names[c] for c in h["rules_out"]]}
                for h in report["hints"]
            ],
        }


def _in_words(result: dict[str, Any]) -> str:
    words = ngettext(
        "Level %(level)s: won %(won)d of %(games)d game (%(percent).1f%%)."
        " Stuck: %(stuck)d. Median turns: %(median_turns)g.",
        "Level %(level)s: won %(won)d of %(games)d games (%(percent).1f%%)."
        " Stuck: %(stuck)d. Median turns: %(median_turns)g.",
        result["games"],
    )
    # Rounded down, so that 100% means every game.
    return words % {**result, "percent": 1000 * result["won"] // result["games"] / 10}
