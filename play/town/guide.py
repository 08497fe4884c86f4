"""The one obvious thing to do next. It is worked out from sight, so it gives nothing away."""

from copy import copy
from dataclasses import dataclass, replace

from games.chance import Chance
from games.messages import Message, message
from games.town import moves
from games.town.bot import Bot
from games.town.content import Town
from games.town.sight import Sight
from games.town.state import Action


@dataclass(frozen=True)
class Guide:
    """What the radio suggests, and the one thing that the hand points at."""

    suggestion: Message | None
    #: What players who choose for themselves hear first, if the suggestion would choose for them.
    question: Message | None = None
    house: str | None = None
    crossroad: str | None = None
    take: str | None = None
    pick: str | None = None
    action: Action | None = None
    card: str | None = None
    wait: bool = False

    @property
    def prompt(self) -> Message | None:
        return self.question or self.suggestion


def guide(town: Town, sight: Sight) -> Guide:
    match sight.phase:
        case "over":
            return Guide(None)
        case "roll" if sight.cards_to_turn:
            return Guide(message("to_flip"), card=sight.cards_to_turn[0])
        case "roll":
            return Guide(message("to_roll"))
        case "earn":
            return Guide(message("earn_ask"))
        case "toy":
            return Guide(message("to_show_toy", other=sight.picked))
        case "walk":
            return _walk(town, sight)
        case "act":
            return _act(town, sight)
    return _on_the_map(town, sight)


def _careful_move(town: Town, sight: Sight) -> moves.Move:
    # Cards that wait to be turned, and a pause, don't change what is best at the board.
    at_the_board = copy(sight)
    at_the_board.paused = False
    at_the_board.turned_cards = [*sight.turned_cards, *sight.cards_to_turn]
    return Bot(town, Chance("guide"))(at_the_board)


def _on_the_map(town: Town, sight: Sight) -> Guide:
    words = {
        "place": message("to_place", other=sight.placing),
        "open": message("to_open", child=sight.host),
        "fly": message("to_fly"),
    }.get(sight.phase, message("to_turn"))
    match _careful_move(town, sight):
        case moves.Place(house) | moves.Go(house):
            return Guide(words, house=house)
        case moves.Cross(crossroad):
            return Guide(words, crossroad=crossroad)
    return Guide(words, wait=True)


def _walk(town: Town, sight: Sight) -> Guide:
    """Little ones are told where to go. Older players only hear of a door that would open."""
    if sight.options.little:
        return _careful_walk(town, sight)
    for house, along in sight.lit_houses.items():
        opens = along and sight.homes.get(along) == house and house in sight.keys
        if opens and sight.hints_to_come:
            return Guide(message("to_walk_home", other=along, house=house), house=house)
    question = message("to_walk_with", other=sight.taking) if sight.taking else message("to_walk")
    return replace(_careful_walk(town, sight), question=question)


def _careful_walk(town: Town, sight: Sight) -> Guide:
    match _careful_move(town, sight):
        case moves.Take(child):
            code = "to_let_go" if child == sight.taking else "to_take"
            return Guide(message(code, other=child), take=child)
        case moves.Go(house):
            along = sight.lit_houses.get(house)
            code = "to_walk_home" if along else "to_visit"
            return Guide(message(code, other=along, house=house), house=house)
    return Guide(message("to_walk"))


def _act(town: Town, sight: Sight) -> Guide:
    picked, best = sight.picked, _careful_move(town, sight)
    if isinstance(best, moves.Act) and best.action == "where" and best.child in sight.asked:
        # In the memory game it is the players who remember, so the guide doesn't ask twice.
        best = moves.Pass()
    if isinstance(best, moves.Act) and best.child == picked:
        return _action(sight, best.action)

    is_free_to_choose = sight.hints_to_come and not sight.options.little
    if is_free_to_choose and picked != sight.host:
        if picked not in sight.asked:
            return _action(sight, "where")
        if sight.refusals["give"] is None:
            return _action(sight, "give")
    if isinstance(best, moves.Act):
        code = "to_call_host" if (best.action, best.child) == ("give", sight.host) else "to_pick"
        return Guide(message(code, other=best.child), pick=best.child)
    if picked != sight.host and any(refusal is None for refusal in sight.refusals.values()):
        return Guide(message("to_choose", other=picked), wait=True)
    return Guide(message("to_wait"), wait=True)


def _action(sight: Sight, action: Action) -> Guide:
    code = "to_call_host" if (action, sight.picked) == ("give", sight.host) else f"to_{action}"
    return Guide(message(code, other=sight.picked, house=sight.here), action=action)
