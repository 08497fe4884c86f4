"""What the suite that plays every game at random needs to know of Lost Pets."""

from games.players import LEVELS, PETS
from games.town import moves
from games.town.actions import ACTIONS
from games.town.casting import only_story_tells_apart
from games.town.levels import MAX_PETS, Options
from games.town.pack_rules import SPELLS
from games.town.state import Gift, Secrets


def random_options(rng):
    """Options that suit any pack which passes its checks."""
    return Options(
        pets=rng.sample(PETS, rng.randint(1, MAX_PETS)),
        level=rng.choice(LEVELS),
        memory=rng.random() < 0.3,
        clock=rng.random() < 0.8,
        real_time=rng.random() < 0.2,
        place_children=rng.random() < 0.3,
        turn_cards=rng.choice([None, None, True, False]),
        fairy=rng.random() < 0.9,
        goblin=rng.random() < 0.9,
    )


def random_move(rng, sight):
    """Mostly a move that suits the phase, and now and then any move at all."""

    def one(likely, others):
        unlikely = not likely or rng.random() < 0.15
        return rng.choice([*others, "nothing"] if unlikely else list(likely))

    houses = [*sight.pets, *sight.standing.values(), *sight.lit_houses, *sight.keys]
    here = [child for child, house in sight.standing.items() if house == sight.here]
    leave_at = one(sight.lit_houses, houses) if rng.random() < 0.2 else None
    go = moves.Go(one(sight.lit_houses, houses), leave_at)
    cross = moves.Cross(one(sight.lit_crossroads, sight.crossroads))
    take = moves.Take(one(sight.companions, sight.shirts))
    act = moves.Act(rng.choice(ACTIONS), one(here, sight.shirts))
    pick = moves.Pick(one(here, sight.shirts))
    leave = moves.Leave(one(sight.stops, houses))
    at_any_time = [
        moves.Flip(one(sight.cards_to_turn, sight.shirts)),
        moves.Pause(paused=rng.random() < 0.5),
        moves.Tick(),
    ]
    by_phase = {
        "place": [moves.Place(one(sight.lit_houses, houses))],
        "roll": [moves.Roll()],
        "turn": [cross],
        "walk": [go, go, take],
        "act": [*[act] * 8, pick, take, leave, moves.Pass()],
        "open": [cross],
        "fly": [go, go, go, moves.Pass()],
        "toy": [moves.ShowToy(one(sight.toys, [])), pick, act, moves.Pass()],
        "fairy": [cross, moves.Pass()],
        "over": at_any_time,
    }
    if sight.phase == "earn" and rng.random() < 0.8:
        return moves.Answer(rng.randrange(5))
    if sight.paused and rng.random() < 0.5:
        return moves.Pause(paused=False)
    if rng.random() < 0.01:
        return moves.Skip()
    is_any = rng.random() < 0.15 or sight.phase not in by_phase
    phase = rng.choice(list(by_phase)) if is_any else sight.phase
    return rng.choice(by_phase[phase])


def with_other_secrets(rng, content, state):
    """Another owner, homes, gifts, best friends and spells, as far as the players can't know.

    The seed stays, so that both games go on to roll the same numbers.
    """
    other = state.copy()
    radio, secrets = other.radio, state.radio.secrets
    moved = _other_houses(rng, content, radio)
    radio.secrets = Secrets(
        owner=_other_owner(rng, content, radio),
        homes={child: moved.get(home, home) for child, home in secrets.homes.items()},
        gifts=_other_gifts(rng, radio, moved),
        friends=_other_friends(rng, radio),
        spells={child: rng.choice([None, *SPELLS]) for child in secrets.spells},
    )
    unasked = [child for child in radio.shirts if child not in radio.known_homes]
    homes = [radio.secrets.homes[child] for child in unasked]
    radio.secrets.homes.update(zip(unasked, rng.sample(homes, len(homes)), strict=True))
    return other


def _other_owner(rng, content, radio):
    others = [child for child in radio.suspects if child != radio.secrets.owner]
    # The rest of a pinned story would be untrue of anybody else.
    tells_story = only_story_tells_apart(content) if radio.options.little else content.story
    if radio.ending or not others or tells_story:
        return radio.secrets.owner
    return rng.choice(others)


def _other_houses(rng, content, radio):
    """In a town with more houses than children, other houses stand empty."""
    told = {*radio.known_homes.values(), *radio.keys, *radio.known_keys}
    told |= {step.door for step in content.story}
    untold = [house for house in content.house if house not in told]
    return dict(zip(untold, rng.sample(untold, len(untold)), strict=True))


def _other_gifts(rng, radio, moved):
    """Whoever has said that they have more, or has not been asked, still has something."""
    hands = {child: [] for child in radio.secrets.gifts if radio.gifts_left(child)}
    for child in list(hands):
        for gift in radio.gifts_left(child):
            told = radio.known_keys if gift.kind == "key" else radio.known_toys
            holder = told.get(gift.thing) or rng.choice(list(hands))
            thing = moved.get(gift.thing, gift.thing) if gift.kind == "key" else gift.thing
            hands[holder].append(Gift(gift.kind, thing))
    for hand in hands.values():
        rng.shuffle(hand)
        hand += [] if hand else [Gift("advice")]
    return {
        child: (*gifts[: radio.given.get(child, 0)], *hands.get(child, ()))
        for child, gifts in radio.secrets.gifts.items()
    }


def _other_friends(rng, radio):
    """A best friend calls before it gives, so it is none of those who have given."""
    friends = radio.secrets.friends
    ruled_out = {radio.host, *friends, *radio.given, *radio.known_friends.values()}
    free = [child for child in radio.shirts if child not in ruled_out]
    rng.shuffle(free)
    return {
        child: radio.known_friends.get(child) or (free.pop() if free else friend)
        for child, friend in friends.items()
    }
