"""What the suite that plays every game at random needs to know of Feel & Find."""

from dataclasses import replace

from games.players import LEVELS, PETS
from games.pouch import moves
from games.pouch.options import MAX_POUCHES, Options
from games.pouch.state import Pouch


def random_options(rng):
    """Options that suit any pack which passes its checks."""
    pets = rng.sample(PETS, rng.randint(1, len(PETS)))
    return Options(
        pets=pets,
        level=rng.choice(LEVELS),
        race=len(pets) > 1 and rng.random() < 0.4,
        practise=rng.random() < 0.3,
        pick=rng.choice([None, "chance", "different", "alike"]),
        pouches=rng.choice([None, rng.randint(2, MAX_POUCHES)]),
        one_hand=[pet for pet in pets if rng.random() < 0.3],
        swapping=rng.random() < 0.3,
        rounds=rng.choice([None, None, rng.randint(1, 4)]),
        score=rng.random() < 0.8,
    )


def random_move(rng, sight):
    """Mostly a move that suits the phase, and now and then any move at all."""
    if rng.random() < 0.08:
        return rng.choice([moves.Help(), moves.Skip(), moves.Pause(paused=rng.random() < 0.5)])
    take = moves.Take(pouch=rng.randrange(-1, len(sight.pouches) + 1))
    practise = moves.Practise(figure=rng.choice([*(f.id for f in sight.practice), "nothing"]))
    by_phase = {
        "practice": [practise, practise, moves.GoOn()],
        "youngest": [moves.Youngest(pet=rng.choice(PETS))],
        "joining": [moves.JoinHands()],
        "feeling": [take, take, moves.Open(), moves.Open(), moves.PutBack()],
        "shown": [moves.GoOn()],
        "over": [moves.StillHere()],
    }
    phase = rng.choice(list(by_phase)) if rng.random() < 0.15 else sight.phase
    return rng.choice(by_phase[phase])


def with_other_secrets(rng, content, state):
    """Another seed, stack and box, and other figures in the pouches that nobody has felt."""
    felt = {place for player in state.players for place in player.felt}
    hidden = [pouch.figure for place, pouch in enumerate(state.pouches) if place not in felt]
    rng.shuffle(hidden)
    return replace(
        state,
        seed=f"other-{rng.random()}",
        stack=tuple(rng.sample(state.stack, len(state.stack))),
        box=tuple(rng.sample(state.box, len(state.box))),
        pouches=tuple(
            pouch if place in felt else Pouch(hidden.pop(), rng.getrandbits(48))
            for place, pouch in enumerate(state.pouches)
        ),
    )
