"""What the players of a riddle may know. All seats know the same."""

from dataclasses import dataclass

from games.messages import Message
from games.town.asking.asked import QuestionSight
from games.town.content import Town
from games.town.riddle_game.options import Options
from games.town.riddle_game.rules import may_guess
from games.town.riddle_game.state import Heard, Phase, State


@dataclass(frozen=True)
class Sight:
    options: Options
    phase: Phase
    cards: tuple[str, ...]
    turned: tuple[str, ...]
    hints: tuple[Heard, ...]
    #: These two follow from the hints that were heard, and the names that were tried.
    suspects: list[str]
    to_turn: list[str]
    shows_missed: bool
    offers: tuple[str, ...]
    question: QuestionSight | None
    may_guess: bool
    #: A tap on a card names it.
    is_naming: bool
    up: int
    away: tuple[int, ...]
    turns: int
    is_last_round: bool
    said: list[Message]
    #: Which of a line's wordings is said.
    take: int
    #: Only once the game is over.
    owner: str | None


def see(town: Town, game: State, _seat: int | None) -> Sight:
    return Sight(
        options=game.options,
        phase=game.phase,
        cards=game.cards,
        turned=game.turned,
        hints=game.heard,
        suspects=game.suspects,
        to_turn=game.to_turn,
        shows_missed=game.shows_missed,
        offers=game.offers,
        question=game.quiz.sight(town),
        may_guess=may_guess(game),
        is_naming=game.is_guessing or game.phase == "name",
        up=game.up,
        away=game.away,
        turns=game.turns,
        is_last_round=game.turns_left is not None,
        said=list(game.said),
        take=game.first_take + game.turns,
        owner=game.owner if game.phase == "over" else None,
    )
