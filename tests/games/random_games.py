"""Plays any game at random, with legal and illegal moves from any seat, and keeps every step."""

import math
import random
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.resources import files
from typing import Any

from games.chance import Chance
from games.messages import Refused
from games.registry import GAMES
from tests.games.town import random_towns

_MOVES = dict.fromkeys(GAMES, 120) | {"town": 300}
_SUMS = {"made_questions": {"kinds": ["times"]}}


@dataclass
class Step:
    before: Any
    #: The state as it was stored before the move was tried.
    stored: bytes
    seat: int
    move: Any
    now: float
    #: The next state, or the refusal.
    after: Any
    refusal: Any


@dataclass
class Played:
    content: Any
    options: Any
    seed: str
    steps: list[Step]

    @property
    def allowed(self):
        return [step for step in self.steps if not step.refusal]


def kit(key):
    return import_module(f"tests.games.{key}.random_play")


@cache
def starter(key):
    text = files("authoring").joinpath(f"starters/{key}.json").read_bytes()
    return GAMES[key].content.model_validate_json(text)


def _random_pouches(rng):
    """Some of the starter's figures, and some stars with random points."""
    figures = [figure.model_dump() for figure in starter("pouch").figures]
    figures = rng.sample(figures, rng.randint(0, len(figures)))
    for number in range(rng.randint(2, 6)):
        corners = rng.randint(4, 12)
        rays = [(rng.uniform(15, 40), math.tau * n / corners) for n in range(corners)]
        ring = [[40 + far * math.cos(turn), 40 + far * math.sin(turn)] for far, turn in rays]
        figures.append({"id": f"f{number}", "name": f"star {number}", "outline": {"outer": ring}})
    pack = GAMES["pouch"].content.model_validate({"title": "Stars", "figures": figures})
    assert all(problem.severity != "error" for problem in GAMES["pouch"].check(pack))
    return pack


def _random_pack(key, rng):
    """A game with no maker of packs plays its starter."""
    maker = {"pouch": _random_pouches, "town": random_towns.random_pack}.get(key)
    return maker(rng) if maker else starter(key)


def attempt(key, content, state, seat, move, now):
    """The next state and None, or else None and the refusal."""
    try:
        return GAMES[key].play(content, state, seat, move, now), None
    except Refused as refused:
        return None, refused.message


@cache
def played(key, number):
    """Every third game is the starter's. The bot makes some of the moves, so that games get far."""
    game, rng, seed = GAMES[key], random.Random(f"{key} {number}"), f"game {number}"
    content = starter(key) if number % 3 == 0 else _random_pack(key, rng)
    if key == "town" and number % 7 == 0:
        content = content.model_validate(content.model_dump() | _SUMS)
    options = kit(key).random_options(rng)
    state, bot = game.start(content, options, seed), game.bot(content, Chance(seed, "bot"))
    care, now, steps, over = rng.choice([0, 0.3, 0.6, 0.9]), 0.0, [], 0
    while len(steps) < _MOVES[key] and over < 3:
        due, now = game.due(state), now + rng.choice([0, 0.5, 2, 5, 1000 * rng.random() ** 20])
        careful = due and rng.random() < care
        anyone = not due or (not careful and rng.random() < 0.15)
        seat = rng.randrange(len(options.pets)) if anyone else rng.choice(due)
        sight = game.see(content, state, seat)
        move = bot(sight) if careful else kit(key).random_move(rng, sight)
        stored = game.state.dump_json(state)
        after, refusal = attempt(key, content, state, seat, move, now)
        steps.append(Step(state, stored, seat, move, now, after, refusal))
        state, over = after or state, over + (not due)
    return Played(content, options, seed, steps)
