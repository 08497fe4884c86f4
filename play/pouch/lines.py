"""Which lines the radio says in Feel & Find."""

from collections.abc import Iterator
from dataclasses import replace

from django.utils.translation import get_language

from games.messages import Message
from games.pouch.sight import SeenOpening, Sight
from play.pouch.line import PouchLine, cheer, figure_line, pet_line, radio_line
from play.pouch.race_lines import race_lines, race_nudges


def lines_for(sight: Sight, refusal: Message | None, language: str) -> list[PouchLine]:
    """Exactly one of them is the caption."""
    if language.partition("-")[0] == get_language().partition("-")[0]:
        # Or the radio would change its accent for every name.
        language = ""
    if sight.is_racing:
        told, steps = race_lines(sight, refusal, language), race_nudges(sight)
    else:
        told, steps = _told(sight, refusal, language), [*map(radio_line, _next_steps(sight))]
    if sight.news and not refusal:
        told = [*_news(sight), *(replace(line, is_caption=False) for line in told)]
    return [*told, *(replace(line, is_fresh=False, is_nudge=True) for line in steps)]


def _news(sight: Sight) -> Iterator[PouchLine]:
    for news in sight.news:
        player = None if news.seat is None else sight.players[news.seat]
        yield radio_line(news.code, player, is_news=True, is_caption=news is sight.news[-1])


def _next_steps(sight: Sight) -> list[str]:
    match sight.phase:
        case "practice":
            return ["practise_rub", "practise_more"] if sight.card else ["practise"]
        case "feeling":
            return ["rub", "choose"] if sight.is_held else ["pick_up"]
        case "shown":
            return ["go_on"]
        case "youngest":
            return ["youngest"]
    return []


def _told(sight: Sight, refusal: Message | None, language: str) -> list[PouchLine]:
    if sight.opening:
        return list(_opened(sight, sight.opening, language))
    match sight.phase:
        case "practice":
            return list(_practice(sight, language))
        case "youngest":
            return [radio_line("youngest", is_caption=True)]
        case "over":
            return list(_party(sight))
    return list(_feeling(sight, language, was_refused=refusal is not None))


def _practice(sight: Sight, language: str) -> Iterator[PouchLine]:
    if sight.card is None:
        yield radio_line("practise", is_caption=True)
        return
    yield figure_line(sight.card, language)
    yield radio_line("practise_rub", is_caption=True)
    yield radio_line("practise_more", is_fresh=False)


def _feeling(sight: Sight, language: str, *, was_refused: bool) -> Iterator[PouchLine]:
    # How to play is said in each player's first turn, and afterwards only when asked for.
    is_learning = sight.prompts and (sight.turns < len(sight.players) or was_refused)
    is_new_turn, player = not sight.is_held, sight.players[sight.up]
    yield radio_line("find", player, is_fresh=is_new_turn, is_caption=is_new_turn, is_news=True)
    if sight.card:
        # A word is gone once it is said, so it comes again with each pouch.
        is_fresh = is_new_turn or sight.cue == "word"
        name = figure_line(sight.card, language)
        yield replace(name, is_fresh=is_fresh, is_news=is_new_turn, is_cue=True)
    if is_new_turn:
        yield radio_line("pick_up", is_fresh=is_learning)
        return
    is_learning = is_learning and len(player.felt) == 1
    yield radio_line("rub", is_fresh=is_learning, is_caption=True)
    yield radio_line("choose", is_fresh=is_learning)


def _opened(sight: Sight, opening: SeenOpening, language: str) -> Iterator[PouchLine]:
    yield figure_line(opening.figure, language)
    code = cheer(sight.turns) if opening.is_right else "another"
    yield radio_line(code, sight.players[opening.opener], is_caption=True)
    yield radio_line("go_on", is_fresh=sight.prompts and sight.turns == 0)


def _party(sight: Sight) -> Iterator[PouchLine]:
    yield from _result(sight) if sight.score else [radio_line("all_done", is_caption=True)]
    yield radio_line("again", is_fresh=False)


def _result(sight: Sight) -> Iterator[PouchLine]:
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
        yield from map(pet_line, winners)
    yield radio_line(code, winners[0], count, is_caption=True)
