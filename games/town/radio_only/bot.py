"""The most useful thing to do, and a player who is always there to do it."""

from collections.abc import Mapping

from games.chance import Chance
from games.town import moves
from games.town.content import Town
from games.town.radio_only.moves import Done, Knock, Move
from games.town.radio_only.sight import Sight
from games.town.state import Action
from games.town.wishes import DOOR, wishes


def useful_actions(sight: Sight, homes: Mapping[str, str]) -> dict[str, Action]:
    """For each child that is worth a visit, what to ask it. The best comes first."""
    game = sight.game
    wished = wishes(game, homes)
    if len(game.suspects) > 1:
        wished |= {c: (DOOR, "door") for c in game.standing if homes.get(c) in game.keys}
    best_first = sorted(wished, key=lambda child: -wished[child][0])
    return {child: wished[child][1] for child in best_first}


class Bot:
    """It has no board, so it needs no time to walk."""

    def __init__(self, _town: Town, chance: Chance) -> None:
        self._chance = chance
        self._homes: dict[str, str] = {}

    def __call__(self, sight: Sight) -> Move:
        game = sight.game
        for line in game.said:
            if line.code == "lives_at":
                self._homes[str(line.values["child"])] = str(line.values["house"])
        self._homes |= game.homes

        if game.paused:
            return moves.Pause(paused=False)
        if sight.set_up or (sight.chores and game.phase != "roll"):
            return Done()
        if sight.asks_house and (home := self._homes.get(str(game.picked), "")) in game.keys:
            return Knock(home)
        match game.phase:
            case "place":
                return moves.Place(self._chance.pick(list(game.lit_houses)))
            case "roll":
                return moves.Roll()
            case "earn" if game.question:
                return moves.Answer(game.question.untried[0])
            case "toy" if game.suspects == [game.picked]:
                return moves.ShowToy(game.toys[0])
        useful = useful_actions(sight, self._homes)
        return next((moves.Act(action, child) for child, action in useful.items()), moves.Pass())
