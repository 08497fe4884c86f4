"""After a turn the fairy may come, or the goblin."""

from collections.abc import Mapping

from games.chance import Chance
from games.town.content import Town
from games.town.radio import clock
from games.town.state import DUSK, Radio


def visit(town: Town, radio: Radio, standing: Mapping[str, str], *, all_open: bool) -> None:
    """`standing` is where the children are, as far as that is known."""
    if radio.turns_left is not None:
        return
    chance, options = radio.chance(), radio.options
    fairy = getattr(town.rules.fairy, options.level) if options.fairy else 0
    goblin = getattr(town.rules.goblin, options.level) if options.goblin else 0
    percent = chance.below(100)
    if percent < fairy:
        _fairy(radio, chance, all_open=all_open)
    elif percent >= 100 - goblin and radio.turns > radio.goblin_away_until:
        _goblin(town, radio, standing, chance)


def _fairy(radio: Radio, chance: Chance, *, all_open: bool) -> None:
    if all_open or chance.below(2):
        radio.free_turn = True
        radio.say("fairy_turn")
    else:
        radio.say("fairy_crossroad")


def _goblin(town: Town, radio: Radio, standing: Mapping[str, str], chance: Chance) -> None:
    in_town = [child for child in radio.shirts if child not in (radio.host, *radio.forest)]
    from_forest = [child for child in in_town if child in radio.secrets.friends]
    not_home = [child for child in in_town if child not in radio.at_home]
    tricks = {
        "forest": bool(from_forest),
        "crossroad": bool(town.crossroads),
        "crossroads": bool(town.crossroads),
        "moves": bool(not_home),
        "bridge": radio.bridge_open,
        "time": radio.options.has_clock and radio.minutes < DUSK,
    }
    possible = [] if radio.options.little else [trick for trick in tricks if tricks[trick]]
    match chance.pick(possible or ["teases"]):
        case "forest":
            child = chance.pick(from_forest)
            radio.forest.append(child)
            radio.at_home = [each for each in radio.at_home if each != child]
            radio.say("goblin_forest", other=child)
        case "crossroad":
            radio.say("goblin_crossroad", crossroad=chance.pick(town.crossroads).id)
        case "moves":
            child = chance.pick(not_home)
            house = chance.pick([house for house in town.house if house != standing.get(child)])
            radio.say("goblin_moves", other=child, house=house)
        case "bridge":
            radio.bridge_open = False
            radio.say("goblin_bridge")
        case "time":
            minutes = radio.options.difficulty.stolen_minutes
            radio.say("goblin_time", minutes=minutes)
            clock.lose_time(radio, minutes)
        case trick:
            radio.say(f"goblin_{trick}")
