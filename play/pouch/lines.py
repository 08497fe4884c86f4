"""Which lines the radio says in Feel & Find. Their words are in `media.pouch.wordings`.

A figure's name is a line of its own, never part of a sentence: it is the editor's word, in the
pack's language, and no grammar of ours would fit every name.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.translation import get_language

from games.messages import Message
from games.pouch.content import Figure
from games.pouch.sight import SeenOpening, SeenPlayer, Sight
from media import art
from media.pouch.wordings import wording
from media.voices.pieces import Phrase


@dataclass(frozen=True)
class Line(Phrase):
    #: Said when the table arrives. The others wait for a tap on the radio.
    is_fresh: bool = True
    is_caption: bool = False
    #: Said to its end even if the players tap on.
    is_news: bool = False
    #: Said only after a quiet while, or when an adult helps.
    is_nudge: bool = False
    #: The name of the figure that is to be found.
    is_cue: bool = False


def lines_for(sight: Sight, refusal: Message | None, language: str) -> list[Line]:
    """Exactly one of them is the caption."""
    if language.partition("-")[0] == get_language().partition("-")[0]:
        # Or the radio would change its accent for every name.
        language = ""
    nudges = [_line(code, is_fresh=False, is_nudge=True) for code in _next_steps(sight)]
    return [*_told(sight, refusal, language), *nudges]


def _next_steps(sight: Sight) -> list[str]:
    match sight.phase:
        case "practice":
            return ["practise_rub", "practise_more"] if sight.card else ["practise"]
        case "feeling":
            return ["rub", "choose"] if sight.in_hand else ["pick_up"]
        case "shown":
            return ["go_on"]
        case "youngest":
            return ["youngest"]
    return []


def _told(sight: Sight, refusal: Message | None, language: str) -> list[Line]:
    if sight.opening:
        return list(_opened(sight, sight.opening, language))
    match sight.phase:
        case "practice":
            return list(_practice(sight, language))
        case "youngest":
            return [_line("youngest", is_caption=True)]
        case "over":
            return list(_party(sight))
    return list(_feeling(sight, language, was_refused=refusal is not None))


def _line(code: str, player: SeenPlayer | None = None, count: int = 0, **flags: bool) -> Line:
    values, named = {"count": str(count)}, {}
    if player:
        pet = _pet(player)
        values["pet"], named["pet"] = pet.wording, pet.source
    return Line(f"lines/{code}", wording(code, count), values, named, "", "", **flags)


def _pet(player: SeenPlayer) -> Line:
    return Line(f"pets/{player.pet}", art.label(f"pets/{player.pet}"))


def _figure(figure: Figure, language: str) -> Line:
    return Line(f"figures/{figure.id}/name", figure.name, language=language)


def _practice(sight: Sight, language: str) -> Iterator[Line]:
    if sight.card is None:
        yield _line("practise", is_caption=True)
        return
    yield _figure(sight.card, language)
    yield _line("practise_rub", is_caption=True)
    yield _line("practise_more", is_fresh=False)


def _feeling(sight: Sight, language: str, *, was_refused: bool) -> Iterator[Line]:
    # How to play is said in each player's first turn, and afterwards only when asked for.
    is_learning = sight.prompts and (sight.turns < len(sight.players) or was_refused)
    is_new_turn = sight.in_hand is None
    yield _line("find", sight.me, is_fresh=is_new_turn, is_caption=is_new_turn, is_news=True)
    if sight.card:
        # A word is gone once it is said, so it comes again with each pouch.
        is_fresh = is_new_turn or sight.cue == "word"
        name = _figure(sight.card, language)
        yield replace(name, is_fresh=is_fresh, is_news=is_new_turn, is_cue=True)
    if is_new_turn:
        yield _line("pick_up", is_fresh=is_learning)
        return
    is_learning = is_learning and sum(pouch.felt for pouch in sight.pouches) == 1
    yield _line("rub", is_fresh=is_learning, is_caption=True)
    yield _line("choose", is_fresh=is_learning)


def _opened(sight: Sight, opening: SeenOpening, language: str) -> Iterator[Line]:
    yield _figure(opening.figure, language)
    cheers = ("fits", "found_it", "same")
    code = cheers[sight.turns % len(cheers)] if opening.is_right else "another"
    yield _line(code, sight.players[opening.opener], is_caption=True)
    yield _line("go_on", is_fresh=sight.prompts and sight.turns == 0)


def _party(sight: Sight) -> Iterator[Line]:
    yield from _result(sight) if sight.score else [_line("all_done", is_caption=True)]
    yield _line("again", is_fresh=False)


def _result(sight: Sight) -> Iterator[Line]:
    winners = [player for player in sight.players if player.has_won]
    count = len(winners[0].row)
    if count == 0:
        code = "found_none"
    elif len(sight.players) == 1:
        code = "found_one" if count == 1 else "found_cards"
    elif len(winners) == 1:
        code = "longest_row"
    elif len(winners) == len(sight.players):
        code = "all_win"
    else:
        code = "some_win"
        yield from map(_pet, winners)
    yield _line(code, winners[0], count, is_caption=True)
