"""Options and moves as JSON, in each way to play. A bot plays between them, to reach any phase.

No move changes the state that it is given, and each new state can be stored and seen.
"""

import json
from contextlib import suppress
from functools import cache

from pydantic import ValidationError

from authoring.starters import read_starter
from games.chance import Chance
from games.messages import Refused
from games.players import LEVELS, PETS
from games.registry import WAYS, ways_of
from tests.fuzz.mutations import changed_json, places_in


def samples():
    return [json.dumps(each).encode() for each in _games()]


@cache
def _games():
    games = []
    for starter in ("pouch", "town", "mystery"):
        content = read_starter(starter)
        for way in ways_of(content):
            game = WAYS[content.game][way]
            usual = game.options.model_validate(game.usual_options(content)).model_dump(mode="json")
            for options in (usual, usual | {"pets": list(PETS[:2])}):
                case = {"starter": starter, "way": way, "options": options, "seed": 0}
                games.append(case | {"taps": []})
    return games


@cache
def _moves(starter, way):
    """Each kind of move, from the schema, and the words that its fields may take."""
    content = read_starter(starter)
    schema = WAYS[content.game][way].move.json_schema()
    found = places_in([schema, content.model_dump(mode="json")])
    words = [*LEVELS, *(w for at, key in found for w in _words(key, at[key]))]
    kinds = [each["properties"] for each in schema["$defs"].values() if "properties" in each]
    return kinds, words


def _words(key, value):
    return [value] if key == "id" and isinstance(value, str) else value if key == "enum" else []


def _invented(field, words, rng):
    field = rng.choice(field.get("anyOf", [field]))
    if "const" in field or "enum" in field:
        return rng.choice(field.get("enum") or [field["const"]])
    by_type = {"integer": rng.randint(-1, 12), "number": rng.random(), "null": None}
    by_type |= {"boolean": rng.random() < 0.5, "array": rng.sample(words, rng.randrange(4))}
    return by_type.get(field.get("type"), rng.choice(words))


def mutate(data, rng, scramble):
    case, way = json.loads(data), rng.random()
    kinds, words = _moves(case["starter"], case["way"])
    taps = case["taps"]
    if way < 0.1:
        case["seed"] = rng.randrange(1000)
    elif way < 0.25:
        case["options"] = changed_json(case["options"], rng, scramble, [*LEVELS, True, False])
    elif way < 0.7 or not taps:
        move = {name: _invented(field, words, rng) for name, field in rng.choice(kinds).items()}
        tap = {"wait": rng.choice([0, 0, 1, 2, 3, 20]), "seat": rng.randrange(4), "move": move}
        taps.insert(rng.randint(0, len(taps)), tap)
        del taps[12:]
    else:
        tap = rng.choice(taps)
        tap["move"] = changed_json(tap["move"], rng, scramble, rng.sample(words, 5))
    return json.dumps(case).encode()


def read(data):
    case = json.loads(data)
    content = read_starter(case["starter"])
    game = WAYS[content.game][case["way"]]
    try:
        options = game.options.model_validate(case["options"])
        state = game.start(content, options, str(case["seed"]))
    except (ValidationError, Refused):
        return False
    bot, now = game.bot(content, Chance("fuzz")), 0.0
    for tap in case["taps"]:
        for _ in range(tap["wait"]):
            now += 7
            for seat in game.due(state)[:1]:
                move = bot(game.see(content, state, seat))
                with suppress(Refused):
                    state = game.play(content, state, seat, move, now)
        with suppress(ValidationError):
            move = game.move.validate_json(json.dumps(tap["move"]))
            state = _after(game, content, state, tap["seat"] % len(options.pets), move, now)
    return True


def _after(game, content, state, seat, move, now):
    stored, after = game.state.dump_json(state), state
    with suppress(Refused):
        after = game.play(content, state, seat, move, now)
    assert game.state.dump_json(state) == stored
    try:
        assert game.state.validate_json(game.state.dump_json(after)) == after
        assert game.move.validate_json(game.move.dump_json(move)) == move
    except ValidationError as error:
        raise AssertionError("What was stored doesn't load.") from error
    game.see(content, after, seat)
    game.see(content, after, None)
    game.progress(content, after)
    return after
