import gzip
import json
import math
import random
import re
import uuid
from dataclasses import replace

import pytest
from django.utils.html import strip_tags

from games.players import PETS
from games.pouch.content import Figure
from games.pouch.game import GAME
from games.pouch.state import Pouch, Search
from play import rooms
from play.models import Room
from play.pouch import pictures
from tests.games.pouch.table import STARTER

pytestmark = pytest.mark.on_one("It is about what the rules give and the templates show.")


class Device:
    def __init__(self, client, published, **options):
        self.client = client
        self.token = rooms.open_room(published, options)

    @property
    def state(self):
        return rooms.table_or_404(self.token).state

    @state.setter
    def state(self, state):
        room = rooms.table_or_404(self.token).room
        Room.objects.filter(id=room.id).update(state=GAME.state.dump_json(state).decode())

    def tap(self, **move):
        form = {"id": uuid.uuid4(), "moment": self.state.moment, "move": json.dumps(move)}
        return self._text(self.client.post(f"/play/{self.token}/move/", form))

    def reload(self):
        return self._text(self.client.get(f"/play/{self.token}/"))

    def _text(self, answer):
        assert answer.status_code == 200
        text = re.sub(r'data-stream=".*?"', "STREAM", answer.text.replace(self.token, "TOKEN"))
        return text.replace(rooms.table_or_404(self.token).room.key, "ROOM")


def without_the_pouch_in_hand(answer):
    return re.sub(r'data-rings="[\d ;]+"', lambda rings: "#" * len(rings[0]), answer)


@pytest.mark.parametrize("level", ["little", "hard"])
def test_p05_games_that_differ_only_in_secrets_give_the_same_answers(client, publish, level):
    published, rng = publish(STARTER), random.Random(level)
    one, other = (Device(client, published, level=level, practise=True) for _ in range(2))
    state = one.state
    figures = [pouch.figure for pouch in state.pouches]
    other.state = replace(
        state,
        seed="another",
        pouches=tuple(Pouch(figure, rng.getrandbits(48)) for figure in figures[1:] + figures[:1]),
        stack=(state.stack[0], *state.stack[:0:-1]),
        box=state.box[::-1],
    )
    assert one.reload() == other.reload()
    for move in ({"kind": "go_on"}, {"kind": "youngest", "pet": "dog"}, {"kind": "open"}):
        assert one.tap(**move) == other.tap(**move)
    for place in range(len(figures)):
        answers = [device.tap(kind="take", pouch=place) for device in (one, other)]
        pages = [device.reload() for device in (one, other)]
        for mine, theirs in (answers, pages):
            assert mine != theirs
            assert mine.count("data-rings") == 1
            assert without_the_pouch_in_hand(mine) == without_the_pouch_in_hand(theirs)


def test_a_name_is_text_and_is_spoken_in_the_packs_language(client, publish):
    figures = [Figure(id=f.id, name=f"<b>{f.name}", outline=f.outline) for f in STARTER.figures]
    published = publish(
        STARTER.model_validate({"title": "T", "language": "fr", "figures": figures})
    )
    device = Device(client, published, pets=["cat"])
    page = device.reload()
    assert "<b>" not in page
    assert re.search(rf'data-line[^>]*lang="fr">&lt;b&gt;{device.state.card}<', page)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([0, 0], "Those were tricky!"),
        ([1], "You found 1 card!"),
        ([1, 2], "Dog has the longest row."),
        ([2, 2], "Everybody wins!"),
        ([2, 1, 2], "These pets share the win."),
        ([200, 0], "Cat has 200 cards."),
    ],
)
def test_the_party_has_words_for_every_ending(client, publish, rows, words):
    device = Device(client, publish(STARTER), pets=["cat", "dog", "pig"][: len(rows)])
    state = replace(device.state, phase="over", card=None)
    for seat, count in enumerate(rows):
        state = state.with_player(seat, row=("fish",) * count)
    device.state = state
    assert words in device.reload()


def start(client, published, **form):
    form = {"pets": ["cat", "dog"], "level": "medium", **form}
    return client.post(f"/v/{published.key}/start/", form)


def test_the_grown_ups_choices_reach_the_game_and_hidden_ones_do_not(client, publish):
    published = publish(STARTER)

    def state(**form):
        return rooms.table_or_404(start(client, published, **form).url.split("/")[2]).state

    game = state(pick="alike", pouches="4", chosen=["key"], rounds="2", swapping="on")
    assert (len(game.pouches), game.rounds, game.swapping) == (4, 2, True)
    game = state(pick="chosen", chosen=["key", "cup", "car"], pouches="2", one_hand=["dog", "pig"])
    assert (len(game.pouches), sorted([*game.in_play, *game.box])) == (2, ["car", "cup", "key"])
    assert [player.one_hand for player in game.players] == [False, True]
    assert len(state(pick="", chosen=["key", "cup"], pouches="", rounds="").pouches) == 8


def test_too_few_chosen_figures_are_explained_and_the_choices_are_kept(client, publish):
    answer = start(client, publish(STARTER), pick="chosen", chosen=["key"], practise="on")
    page = answer.content.decode()
    assert answer.status_code == 422
    assert "Choose at least two figures" in page
    for kept in ('value="key" checked', 'value="chosen" checked', 'name="practise" checked'):
        assert kept in page


@pytest.mark.parametrize(
    "query",
    [
        "level=easy&pets=pig&race=&pick=&pouches=&rounds=&cue=picture",
        (
            "level=hard&pets=cat&pets=pig&race=on&pick=chosen&chosen=fish&chosen=key&pouches=2"
            "&rounds=17&cue=word&one_hand=pig&practise=on&swapping=on&no_score=on&no_prompts=on"
        ),
    ],
)
def test_the_set_up_shows_exactly_what_its_link_holds(client, publish, query):
    page = client.get(f"/v/{publish(STARTER).key}/?{query}").text
    ticked = re.findall(r'<input [^>]*?name="(\w+)"(?: value="(\w*)")?[^>]*checked', page)
    boxes = ("practise", "swapping", "no_score", "no_prompts")
    shown = [f"{name}={'on' if name in boxes else value}" for name, value in ticked]
    assert sorted(shown) == sorted(query.split("&"))


def test_each_step_has_a_nudge_and_with_no_prompts_none_is_said_unasked(client, publish):
    device = Device(client, publish(STARTER), practise=True, prompts=False)
    steps = [
        {"kind": "practise", "figure": device.state.in_play[0]},
        {"kind": "go_on"},
        {"kind": "youngest", "pet": "dog"},
        {"kind": "take", "pouch": 0},
        {"kind": "open"},
    ]
    answers = [device.reload(), *(device.tap(**move) for move in steps)]
    assert all("data-nudge" in answer and "data-no-prompts" in answer for answer in answers)
    fresh = re.findall(r"data-fresh[^>]*>(.*?)</p>", "".join(answers[3:]), re.DOTALL)
    said = [strip_tags(line).strip() for line in fresh]
    assert "Dog, find this one!" in said
    assert not any(word in line for line in said for word in ("Tap", "Rub"))


def jagged(rng):
    """As many points as an outline may have, and none that could be left out."""
    rays = [(rng.uniform(25, 60), math.tau * n / 500) for n in range(500)]
    ring = [(70 + far * math.cos(turn), 70 + far * math.sin(turn)) for far, turn in rays]
    return {"outer": [(round(x, 2), round(y, 2)) for x, y in ring]}


def sieve():
    corners = [(5 + 9 * (n % 12), 5 + 9 * (n // 12)) for n in range(120)]
    holes = [[(x, y), (x + 4, y), (x + 4, y + 4), (x, y + 4)] for x, y in corners]
    return {"outer": [(0, 0), (115, 0), (115, 97), (0, 97)], "holes": holes}


def test_an_answer_stays_under_8_kb_with_many_outlines_of_500_points(client, publish):
    rng = random.Random(5)
    figures = [{"id": f"f{n}", "name": f"burr {n}", "outline": jagged(rng)} for n in range(18)]
    figures[15]["outline"] = sieve()
    published = publish(STARTER.model_validate({"title": "Burrs", "figures": figures}))
    device = Device(client, published, pets=PETS, pouches=10, practise=True)
    answers = [device.tap(kind="practise", figure=device.state.in_play[0])]
    device.tap(kind="go_on")
    device.tap(kind="youngest", pet="dog")
    state = replace(device.state, rounds=1, turns=5, first=device.state.up + 1)
    for seat in range(len(PETS)):
        state = state.with_player(seat, row=tuple(f"f{3 * seat + n}" for n in range(3)))
    searches = tuple(Search(f"f{n}", n // 3, "alone", 7 * n) for n in range(18))
    device.state = replace(state, searches=searches)
    answers += [device.tap(kind="take", pouch=0), device.tap(kind="open"), device.tap(kind="go_on")]
    assert "data-over" in answers[-1]
    assert len(pictures.large(published.content.figure["f15"]).outline.holes) == 120
    sizes = [len(gzip.compress(answer.encode(), 6)) for answer in answers]
    # Django adds up to 100 random bytes.
    assert max(sizes) <= 7900
