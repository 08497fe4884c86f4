"""The processor time of the proof, of a door, and of a thousand bot games."""

import time
from collections.abc import Callable
from functools import partial
from importlib.resources import files
from statistics import median

from benchmarks.large_towns import SHAPES
from games.players import LEVELS
from games.simulation import run_trial
from games.town import moves
from games.town.checks import check
from games.town.content import Town
from games.town.game import GAME
from games.town.levels import Options

PROOF_FIGURES = ("proof_starter_ms", "proof_limits_ms", "door_limits_ms")
BOT_FIGURES = ("bots_medium_seconds", "bots_hard_seconds", "bots_medium_won", "bots_hard_won")

_RUNS = 3
_GAMES = 1_000


def proof() -> dict[str, float]:
    """The figures at the limits are those of the slowest shape, and of its slowest door."""
    large = [shape() for shape in SHAPES]
    playable = [town for town in large if all(p.severity != "error" for p in check(town))]
    return {
        "proof_starter_ms": _proof_ms(_starter()),
        "proof_limits_ms": max(map(_proof_ms, large)),
        "door_limits_ms": max(map(_slowest_door_ms, playable)),
    }


def bots() -> dict[str, float]:
    figures = {}
    for level in ("medium", "hard"):
        town, start = _starter(), time.process_time()
        won = sum(run_trial(GAME, town, level, f"bench/{n}").won for n in range(_GAMES))
        figures[f"bots_{level}_seconds"] = time.process_time() - start
        figures[f"bots_{level}_won"] = won / _GAMES
    return figures


def _starter() -> Town:
    return Town.model_validate_json(files("authoring").joinpath("starters/town.json").read_bytes())


def _proof_ms(town: Town) -> float:
    """Each run gets a town of its own, as a town keeps what was worked out about it."""
    data = town.model_dump()
    return median(_ms(partial(check, Town.model_validate(data))) for _ in range(_RUNS))


def _slowest_door_ms(town: Town) -> float:
    times = []
    for level in LEVELS:
        game = GAME.start(town, Options(level=level, clock=False, goblin=False), "bench")
        for child, home in game.radio.secrets.homes.items():
            if child != game.radio.host and len(game.radio.suspects) > 1:
                game.radio.known_homes[child] = game.board.children[child] = home
                game.radio.keys.append(home)
                game.board.pets[game.up], game.phase = home, "act"
                open_door = partial(GAME.play, town, game, game.up, moves.Act("door", child), 0)
                times.append(median(_ms(open_door) for _ in range(_RUNS)))
                game = open_door()
    return max(times)


def _ms(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return 1000 * (time.process_time() - start)
