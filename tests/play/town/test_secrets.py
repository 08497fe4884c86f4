"""No answer to a player contains the owner, an unasked home, or who holds what."""

from random import Random

import pytest

from authoring.pack_argument import read_pack_argument
from games.town import moves
from games.town.game import GAME
from play import rooms
from play.live.tickets import stream_path
from play.models import Room
from tests.games.town.random_play import random_move, with_other_secrets
from tests.play.device import Device

pytestmark = pytest.mark.on_one("It is about what the rules give and the templates show.")

# These ask a child for a secret, so of course their answers differ.
TELLING = (moves.Act, moves.ShowToy)


def _without_addresses(text, device):
    table = device.table
    for own in (stream_path(table.device), table.room.key, device.token):
        text = text.replace(own, "")
    return text


@pytest.mark.parametrize(
    "options",
    [
        {"level": "little"},
        {"level": "medium", "place_children": True},
        {"level": "hard", "memory": True},
    ],
    ids=lambda options: options["level"],
)
def test_games_that_differ_only_in_their_secrets_get_the_same_answers(client, publish, options):
    rng, published = Random(5), publish(read_pack_argument("starter:town"))
    town = published.content
    ours, theirs = (Device(client, rooms.open_room(published, options)) for _ in range(2))
    state = GAME.start(town, GAME.options(**options), "a seed")
    differences = set()

    def answers(device, state, move):
        stored = GAME.state.dump_json(state).decode()
        Room.objects.filter(id=device.table.room.id).update(state=stored, revision=0)
        page, answer = client.get(device.url), device.tap(move)
        return [
            (_without_addresses(each.text, device), sorted(each.headers), each.status_code)
            for each in (page, answer)
        ]

    bot = GAME.bot(town, state.radio.chance())
    while not GAME.outcome(state):
        sight = GAME.see(town, state, 0)
        careful = bot(sight)
        if rng.random() < (1 if options["level"] == "little" else 0.35):
            other = with_other_secrets(rng, town, state)
            mine, its = vars(state.radio.secrets), vars(other.radio.secrets)
            differences |= {name for name in mine if mine[name] != its[name]}

            move = rng.choice([careful, random_move(rng, sight)])
            first, second = answers(ours, state, move), answers(theirs, other, move)
            assert first[0] == second[0]
            is_refused = "data-refused" in first[1][0] + second[1][0]
            if is_refused or not (isinstance(move, TELLING) or ours.table.is_over):
                assert first[1] == second[1]
        state = GAME.play(town, state, state.up, careful, 0)

    assert differences >= {"owner", "homes", "gifts"}
