"""The suspects' cards, as each of them lies."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.safestring import SafeString

from games.town.content import Town, once_per_town
from games.town.sight import Sight
from media.town.dolls import Doll, doll_of
from play.fragments import joined
from play.town.scene import Scene, drawn_from


@dataclass(frozen=True)
class Card:
    child: str
    name: str
    #: That of the name if the card shows it, and else "".
    language: str
    is_turned: bool
    #: The hint that is being told rules it out.
    is_just_out: bool
    wiggles: bool
    is_next: bool
    #: Which hint ruled it out, from 1. Or 0.
    out_at: int
    #: Drawn afresh, where the last hint is about a badge that may be hidden under others.
    doll: Doll | None
    about: str | None


@drawn_from("shirts", "suspects", "turned_cards", "hints", "options", "ending")
def drawn_cards(
    scene: Scene, sight: Sight, pointed: str | None, just_out: tuple[str, ...]
) -> SafeString:
    shown, may_turn = cards(scene.town, sight, pointed, just_out), bool(sight.cards_to_turn)
    drawn = [scene.part("_card.html", card=each, may_turn=may_turn).filled() for each in shown]
    return scene.part("_cards.html", count=len(shown)).filled(cards=joined(drawn))


def cards(town: Town, sight: Sight, pointed: str | None, just_out: Collection[str]) -> list[Card]:
    out_at = {child: n for n, hint in enumerate(sight.hints, 1) for child in hint.rules_out}
    about = town.hint[sight.hints[-1].hint].trait if sight.hints else None
    is_on_a_badge = about in town.trait and not town.trait[str(about)].look
    wiggling = sight.cards_to_turn if sight.options.prompts else sight.unseen_cards
    is_over = sight.ending is not None

    def card(child: str, shirt: str) -> Card:
        is_turned = child in sight.turned_cards or (is_over and child not in sight.suspects)
        return Card(
            child=child,
            name=town.child[child].name,
            language=town.language if _has_riddles(town) else "",
            is_turned=is_turned,
            is_just_out=child in just_out,
            wiggles=child in wiggling,
            is_next=child == pointed,
            out_at=out_at.get(child, 0),
            doll=doll_of(town, child, shirt) if is_on_a_badge and not is_turned else None,
            about=about if is_on_a_badge else None,
        )

    return [card(child, shirt) for child, shirt in sight.shirts.items()]


@once_per_town
def _has_riddles(town: Town) -> bool:
    """A riddle may be about names, which the cards don't otherwise show."""
    return any(hint.trait is None for hint in town.hints)
