"""What stands between the players and the next hint, and how it is told."""

from games.town.content import Town
from games.town.hints import shows_on_cards, true_of
from games.town.riddle_game import offers
from games.town.riddle_game.state import Heard, State


def await_hint(town: Town, game: State) -> None:
    """With no hint left to give, the players name the owner."""
    game.offers = ()
    if game.options.source == "ask":
        game.offers = offers.offers(town, game)
        game.phase = "ask" if game.offers else "name"
    elif not (coming := hints_to_come(town, game)):
        game.phase = "name"
    else:
        game.script = coming
        # In a last round the teacher has other things to do.
        is_kept = game.options.source == "release" and game.turns_left is None
        game.phase = "wait" if is_kept else "listen"


def hints_to_come(town: Town, game: State) -> tuple[str, ...]:
    """After a wrong name, a hint may have nobody left to rule out."""
    left, coming = set(game.suspects), []
    for hint in game.script:
        if not left <= (fitting := set(true_of(town, town.hint[hint]))):
            coming.append(hint)
            left &= fitting
    return tuple(coming)


def call_for_hint(town: Town, game: State) -> None:
    """The players want it. Where it is earned, its question comes first."""
    if game.options.source == "earn":
        heard = [each.hint for each in game.heard]
        game.quiz = game.quiz.pose(town, game.seed, heard, game.script[0])
    if game.quiz.posed:
        game.phase = "earn"
    else:
        give_hint(town, game)


def try_answer(town: Town, game: State, place: int) -> None:
    game.quiz = game.quiz.answer(place)
    if not game.quiz.posed:
        game.say("earn_right")
        give_hint(town, game)


def give_hint(town: Town, game: State) -> None:
    """The one that `await_hint` has made ready. Of yes/no questions, the radio takes the best."""
    game.quiz = game.quiz.passed()
    if game.offers:
        game.say("hint", hint=(hint := offers.best_of(town, game.offers, game.suspects)))
        answer(town, game, hint)
    else:
        hint, game.script = game.script[0], game.script[1:]
        game.say("hint", hint=hint)
        _hear(town, game, hint, holds=True)


def answer(town: Town, game: State, hint: str) -> None:
    holds = game.owner in true_of(town, town.hint[hint])
    game.say("riddle_yes" if holds else "riddle_no")
    if not holds and (other := offers.opposite(town, hint, game.cards)):
        hint, holds = other, True
        game.say("hint", hint=hint)
    _hear(town, game, hint, holds=holds)


def _hear(town: Town, game: State, hint: str, *, holds: bool) -> None:
    told = town.hint[hint]
    fitting = set(true_of(town, told))
    out = tuple(child for child in game.suspects if (child in fitting) != holds)
    game.heard += (Heard(hint, out, holds),)
    game.phase, game.offers, game.has_guessed = "turn", (), False
    game.looks = game.stalled = 0
    # What a word stands for, or what her own riddle means, the players can work out.
    is_hidden = town.cards == "doll" and told.trait and not shows_on_cards(town, told, game.cards)
    game.shows_missed = bool(is_hidden) or game.options.difficulty.looks == 0
