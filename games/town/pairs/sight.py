"""What each of the two may know. Only the keeper's sight ever has the secret."""

from dataclasses import dataclass

from games.messages import Message
from games.town.content import Town
from games.town.pairs.options import Options
from games.town.pairs.state import Phase, State


@dataclass(frozen=True)
class Sight:
    options: Options
    phase: Phase
    cards: tuple[str, ...]
    turned: tuple[str, ...]
    face_up: list[str]
    named: tuple[str, ...]
    #: A tap on a card names it.
    is_naming: bool
    keeper: int
    asker: int
    away: tuple[int, ...]
    found: tuple[str, ...]
    is_last_round: bool
    #: The guesses so far, which results count as turns.
    turns: int
    said: list[Message]
    #: Which of a line's wordings is said.
    take: int
    secret: str | None


def see(_town: Town, game: State, seat: int | None) -> Sight:
    """A shared device has the sight of whoever is due, so only "show" brings it the card."""
    is_answering = game.phase == "ask" and game.keeper not in game.due
    knows = seat == game.keeper and (game.phase == "show" or is_answering)
    return Sight(
        options=game.options,
        phase=game.phase,
        cards=game.cards,
        turned=game.turned,
        face_up=game.face_up,
        named=game.named,
        is_naming=game.is_naming,
        keeper=game.keeper,
        asker=game.asker,
        away=game.away,
        found=game.found,
        is_last_round=game.is_last_round,
        turns=game.guesses,
        said=list(game.said),
        take=game.first_take + game.round + game.guesses,
        secret=game.secret if knows else None,
    )
