"""What the radio says in Feel & Find.

A figure's name is a line of its own, never part of a sentence: it is the editor's word, in the
pack's language, and no grammar of ours would fit every name.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import get_language, ngettext
from django.utils.translation import gettext as _

from games.messages import Message
from games.pouch.sight import SeenOpening, SeenPlayer, Sight
from media import art


@dataclass(frozen=True)
class Line:
    text: str
    #: Said when the table arrives. The others wait for a tap on the radio.
    is_fresh: bool = True
    is_caption: bool = False
    #: Said to its end even if the players tap on.
    is_news: bool = False
    language: str = ""


def lines_for(sight: Sight, refusal: Message | None, language: str) -> list[Line]:
    """Exactly one of them is the caption."""
    if language.partition("-")[0] == get_language().partition("-")[0]:
        # Or the radio would change its accent for every name.
        language = ""
    if sight.opening:
        return list(_opened(sight, sight.opening, language))
    match sight.phase:
        case "practice":
            return list(_practice(sight, language))
        case "youngest":
            return [Line(_("Who is the youngest? Tap your pet. You start!"), is_caption=True)]
        case "over":
            return list(_party(sight))
    return list(_feeling(sight, language, was_refused=refusal is not None))


def _name(player: SeenPlayer) -> str:
    return str(art.label(f"pets/{player.pet}"))


def _practice(sight: Sight, language: str) -> Iterator[Line]:
    if sight.card is None:
        yield Line(_("Let's practise. Tap a card."), is_caption=True)
        return
    yield Line(sight.card.name, language=language)
    yield Line(_("Rub the pouch to feel it."), is_caption=True)
    yield Line(_("Try another card, or tap the big yellow button to start."), is_fresh=False)


def _feeling(sight: Sight, language: str, *, was_refused: bool) -> Iterator[Line]:
    # How to play is said in each player's first turn, and afterwards only when asked for.
    is_learning = sight.turns < len(sight.players) or was_refused
    is_new_turn = sight.in_hand is None
    yield Line(
        _("%(pet)s, find this one!") % {"pet": _name(sight.me)},
        is_fresh=is_new_turn,
        is_caption=is_new_turn,
        is_news=True,
    )
    if sight.card:
        yield Line(sight.card.name, is_fresh=is_new_turn, is_news=True, language=language)
    if is_new_turn:
        yield Line(_("Tap a pouch to pick it up."), is_fresh=is_learning)
        return
    is_learning = is_learning and sum(pouch.felt for pouch in sight.pouches) == 1
    yield Line(_("Rub the pouch. Is it the same?"), is_fresh=is_learning, is_caption=True)
    yield Line(
        _("If it is, tap the big yellow button. If not, try another pouch."), is_fresh=is_learning
    )


def _opened(sight: Sight, opening: SeenOpening, language: str) -> Iterator[Line]:
    yield Line(opening.figure.name, language=language)
    values = {"pet": _name(sight.players[opening.opener])}
    if opening.is_right:
        cheers = (
            _("It fits! Well done, %(pet)s!"),
            _("Yes! You found it, %(pet)s!"),
            _("Just the same! Clever fingers, %(pet)s!"),
        )
        yield Line(cheers[sight.turns % len(cheers)] % values, is_caption=True)
    else:
        yield Line(_("Good try, %(pet)s! That is another shape.") % values, is_caption=True)
    yield Line(_("Tap the big yellow button to go on."), is_fresh=sight.turns == 0)


def _party(sight: Sight) -> Iterator[Line]:
    winners = [player for player in sight.players if player.has_won]
    count = len(winners[0].row)
    if count == 0:
        words = _("Those were tricky! Well tried!")
    elif len(sight.players) == 1:
        words = ngettext(
            "Hooray! You found %(count)d card!", "Hooray! You found %(count)d cards!", count
        ) % {"count": count}
    elif len(winners) == 1:
        words = _("%(pet)s has the longest row. Hooray!") % {"pet": _name(winners[0])}
    elif len(winners) == len(sight.players):
        words = _("Your rows are just as long. Everybody wins!")
    else:
        words = _("These pets share the win. Hooray!")
        yield from (Line(_name(winner)) for winner in winners)
    yield Line(words, is_caption=True)
