"""Which lines the radio says at a real table."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import get_language

from games.messages import Message
from games.pouch.content import Figure
from games.pouch.real.sight import Sight, Verdict
from play.pouch.line import PouchLine, cheer, figure_line, radio_line


def lines_for(sight: Sight, refusal: Message | None, language: str) -> list[PouchLine]:
    """Exactly one of them is the caption. After a quiet while, the last is said again."""
    if language.partition("-")[0] == get_language().partition("-")[0]:
        language = ""
    lines = [*_news(sight), *_Teller(sight, language, refusal).told()]
    return [*lines, replace(lines[-1], is_fresh=False, is_caption=False, is_nudge=True)]


def _news(sight: Sight) -> Iterator[PouchLine]:
    """A hint has words of its own here: no real pouch goes away by itself."""
    for news in sight.news:
        if news.code != "hint":
            yield radio_line(news.code, None if news.seat is None else sight.players[news.seat])


class _Teller:
    def __init__(self, sight: Sight, language: str, refusal: Message | None) -> None:
        self.sight, self.language, self.refusal = sight, language, refusal
        self.actor = sight.players[sight.actor]
        self.in_pouches = sight.way == "pouches"
        # How to play is said in each player's first turn, and afterwards only when asked for.
        self.is_learning = sight.prompts and sight.turns < len(sight.players)

    def told(self) -> Iterator[PouchLine]:
        sight = self.sight
        if sight.verdict:
            return self._judged(sight.verdict)
        return {
            "gather": self._gathering,
            "missing": self._missing,
            "practice": self._practice,
            "swap": self._swapping,
            "other_hand": self._other_hand,
            "joining": self._joining,
            "hunting": self._hunting,
            "finding": self._finding,
            "describing": self._describing,
            "naming": self._naming,
            "called": self._called,
        }[sight.step]()

    def _gathering(self) -> Iterator[PouchLine]:
        yield radio_line("real_hide" if self.in_pouches else "real_hide_in_bag", is_caption=True)
        yield from self._names(self.sight.hidden)
        if self.sight.spares:
            yield radio_line("real_spares")
        yield self._mix()
        yield radio_line("real_when_hidden")

    def _missing(self) -> Iterator[PouchLine]:
        is_needed = self.refusal is not None and self.refusal.code == "two_things_stay"
        yield radio_line("real_two_stay" if is_needed else "real_missing", is_caption=True)
        yield radio_line("real_when_hidden", is_fresh=False)

    def _practice(self) -> Iterator[PouchLine]:
        if self.sight.card is None:
            yield radio_line("practise", is_caption=True)
            return
        yield figure_line(self.sight.card, self.language)
        yield radio_line("real_practise", is_caption=True)
        yield radio_line("practise_more", is_fresh=False)

    def _swapping(self) -> Iterator[PouchLine]:
        out, new = self.sight.coming_out, self.sight.going_in
        if out:
            yield radio_line("real_take_out", is_caption=not new)
            yield from self._names(out)
        if new:
            yield radio_line("real_put_in", is_caption=True)
            yield from self._names(new)
        yield self._mix()
        yield radio_line("go_on", is_fresh=self.is_learning)

    def _other_hand(self) -> Iterator[PouchLine]:
        yield radio_line("real_other_hand", is_caption=True)
        yield from self._hands()
        yield radio_line("go_on", is_fresh=self.sight.prompts)

    def _joining(self) -> Iterator[PouchLine]:
        yield radio_line("all_find")
        yield from self._cue()
        if self.is_learning:
            yield from (radio_line("real_one_hand", p) for p in self.sight.players if p.one_hand)
        yield radio_line("real_join", is_caption=True)

    def _hunting(self) -> Iterator[PouchLine]:
        if self.sight.is_helped:
            yield radio_line("real_help")
        # The signal has the word now. But a word that can't be said must give way to its picture.
        yield from (replace(name, is_fresh=self.sight.cue == "word") for name in self._cue())
        yield radio_line("real_who", is_caption=True, is_fresh=False)

    def _finding(self) -> Iterator[PouchLine]:
        yield radio_line(
            "real_help" if self.sight.is_helped else "find", self.actor, is_caption=True
        )
        yield from self._cue()
        yield from self._hands()
        yield radio_line(
            "real_feel" if self.in_pouches else "real_feel_in_bag", is_fresh=self.is_learning
        )
        yield radio_line("real_judge", is_fresh=self.is_learning)

    def _describing(self) -> Iterator[PouchLine]:
        if self.sight.told:
            yield radio_line(f"real_{self.sight.told[-1]}")
        else:
            yield radio_line("real_hold", self.actor)
            yield from self._hands()
        if self.sight.is_helped:
            yield radio_line("real_help")
        yield radio_line("_".join(("real", *self.sight.question)), is_caption=True)

    def _naming(self) -> Iterator[PouchLine]:
        yield from (radio_line(f"real_{quality}") for quality in self.sight.told)
        yield radio_line("real_name", is_caption=True)

    def _called(self) -> Iterator[PouchLine]:
        if self.sight.race:
            yield radio_line("real_stop", self.actor, is_caption=True)
        else:
            yield from self._cue()
            yield radio_line("real_pull", is_caption=True)
        yield radio_line("real_judge", is_fresh=self.is_learning)

    def _judged(self, verdict: Verdict) -> Iterator[PouchLine]:
        sight = self.sight
        if verdict.matches:
            yield radio_line(cheer(sight.turns), self.actor, is_caption=True)
        elif verdict.keeper is not None:
            yield radio_line("last_one_in", sight.players[verdict.keeper], is_caption=True)
        else:
            yield radio_line(
                "give_the_signal" if sight.race else "real_another", self.actor, is_caption=True
            )
        if verdict.thing_stays_out and not verdict.is_last:
            yield radio_line("real_keep_out")
        elif not verdict.is_last:
            yield radio_line("real_put_back")
            yield self._mix()
        yield radio_line("go_on", is_fresh=self.is_learning)

    def _names(self, figures: tuple[Figure, ...]) -> list[PouchLine]:
        return [figure_line(figure, self.language) for figure in figures]

    def _cue(self) -> Iterator[PouchLine]:
        if self.sight.card:
            yield replace(figure_line(self.sight.card, self.language), is_cue=True)

    def _mix(self) -> PouchLine:
        return radio_line("real_mix" if self.in_pouches else "real_shake")

    def _hands(self) -> Iterator[PouchLine]:
        if self.sight.hand:
            yield radio_line(f"real_{self.sight.hand}")
        elif self.actor.one_hand:
            yield radio_line("real_one_hand", self.actor)
