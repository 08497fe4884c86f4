"""What the players do by hand when the radio has spoken. On the screen the board does it."""

from games.messages import Message, message
from games.town.content import Town
from games.town.state import Radio

_PLAIN = {
    "die_all": "paper_turn_all",
    "goblin_crossroads": "paper_turn_all",
    "fairy_crossroad": "paper_may_turn",
    "host_opens": "paper_open_one",
    "spell_crossroads": "paper_open_all",
    "spell_bridge": "paper_open_bridge",
    "goblin_bridge": "paper_close_bridge",
}
#: After one of these, a path may be cut off.
TURNS = ("paper_turn_one", "paper_turn_all", "paper_turn_this", "paper_may_turn")


def chores_after(town: Town, radio: Radio, line: Message) -> list[Message]:
    values = line.values
    child, house = values.get("child"), values.get("house")
    match line.code:
        case "gives_key":
            return [message("paper_key", house=house)]
        case "gives_toy":
            return [message("paper_toy", toy=values["toy"])]
        case "calls_friend":
            return [message("paper_come", friend=values["friend"], other=child)]
        case "lives_at" if not radio.options.from_memory:
            return [message("paper_sign", other=child, house=house)]
        case "door_opens":
            return [message("paper_used_key", other=child, house=house)]
        case "hint":
            return _cards_to_turn(radio)
        case "wrong_guess":
            spent = message("paper_spent_toy", toy=values["toy"])
            return [spent, message("paper_flip", cards=[str(child)])]
        case "goblin_forest":
            return [message("paper_forest", other=values["other"])]
        case "goblin_moves":
            return [message("paper_stand", other=values["other"], house=house)]
        case "goblin_crossroad":
            number = list(town.crossroad).index(str(values["crossroad"])) + 1
            return [message("paper_turn_this", number=number)]
    return [message(_PLAIN[line.code])] if line.code in _PLAIN else []


def _cards_to_turn(radio: Radio) -> list[Message]:
    """Where the players turn the cards, they are shown only those that no look would find."""
    hint = radio.hints[-1]
    if not hint.rules_out:
        return []
    if radio.options.turns_cards or not hint.on_cards:
        return [message("paper_flip", cards=list(hint.rules_out))]
    return [message("paper_think")]
