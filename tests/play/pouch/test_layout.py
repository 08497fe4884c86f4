import json
from itertools import combinations

import pytest

from games.players import PETS
from games.pouch import moves
from tests.games.pouch.table import STARTER, Table
from tests.play.live.shared import shared_room
from tests.play.pouch import driver, racing
from tests.support.axe import axe_faults

SIZES = [(360, 560), (360, 640), (640, 360), (820, 1180), (1024, 768), (1920, 1080)]

MEASURE = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { name: element.getAttribute("class"), left, top, right, bottom };
  }).filter((box) => box.right > box.left);
  // The big pouch's neck is narrow, and leaves the corners beside it free.
  const bodies = boxes("feel-pouch")
    .map((box) => ({ ...box, top: box.top * 0.74 + box.bottom * 0.26 }));
  const page = document.documentElement;
  return {
    targets: boxes(".scene button, .scene a, .pause"),
    others: bodies.concat(
      boxes(".figure-card, .caption, .up, .row, .winners > *, .met > *, .smallest"),
      boxes(".racer, .at-rest, .me")),
    scrolls: page.scrollWidth > innerWidth || page.scrollHeight > innerHeight,
    spills: [...document.querySelectorAll(".places, .figure-card-face, .caption")]
      .some((element) => element.scrollWidth > element.clientWidth + 1),
  };
}"""


def faults(page, sizes=SIZES):
    found = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        seen = page.evaluate(MEASURE)
        boxes = seen["targets"] + seen["others"]
        here = [name for name in ("scrolls", "spills") if seen[name]]
        here += [
            f"{box['name']} is too small"
            for box in seen["targets"]
            if min(box["right"] - box["left"], box["bottom"] - box["top"]) < 55.9
        ]
        here += [
            f"{box['name']} is off the screen"
            for box in boxes
            if min(box["left"], box["top"], width - box["right"], height - box["bottom"]) < -0.5
        ]
        here += [
            f"{one['name']} overlaps {other['name']}"
            for one, other in combinations(boxes, 2)
            if overlap(one, other, "left", "right") and overlap(one, other, "top", "bottom")
            if "trophy" not in one["name"]
        ]
        found += [f"{driver.phase(page)} at {width}x{height}: {fault}" for fault in here]
    return found


def overlap(one, other, start, end):
    return min(one[end], other[end]) - max(one[start], other[start]) > 1


NAMES = ("Donaudampfschiff" * 5, "مفتاح الباب الكبير " * 4, "大きな青い蝶々" * 11)


@pytest.fixture
def long_names(site, tmp_path):
    """A German pack, as the radio's German lines are the longer ones."""
    pack = STARTER.model_dump(mode="json") | {"title": "Long names", "language": "de"}
    for number, figure in enumerate(pack["figures"]):
        figure["name"] = f"{NAMES[number % 3][:78]}{number}"
    file = tmp_path / "pack.json"
    file.write_text(json.dumps(pack))
    return json.loads(site.run("importpack", file, "--publish", "--json").stdout)["slug"]


@pytest.mark.parametrize(
    ("players", "choices"), [(1, "pouches=2&cue=word&no_score=on"), (6, "pouches=10&practise=on")]
)
def test_no_step_scrolls_overlaps_has_a_small_target_or_fails_axe(
    begin, long_names, players, choices
):
    pets = "&".join(f"pets={pet}" for pet in PETS[:players])
    page = begin(f"level=medium&rounds=1&{pets}&{choices}", long_names)
    first_steps = ["button.place", ".begin", ".youngest button"] if players > 1 else []
    found = []

    def look():
        found.extend(faults(page))
        if players > 1 or page.locator(".listen, .met").count():
            found.extend(f"{driver.phase(page)}: {each}" for each in axe_faults(page))

    for step in [*first_steps, "button.place", ".open", ".go-on"]:
        if step == ".open":
            # The signs on the two answers come up once something has been felt.
            page.eval_on_selector("feel-pouch", "(pouch) => pouch.toggleAttribute('data-felt')")
        look()
        driver.tap(page, step)
    while driver.phase(page) != "over":
        driver.occasion(page, "skip")
    look()
    assert found == [], "\n".join(found)


def test_nor_does_a_race_with_one_lane_or_with_four(site, new_page):
    room = shared_room(site, "pouch", pets=PETS, level="medium", race="on", pouches=10)
    racing.hand_over(room, [1, 2, 3])
    shared, own = (new_page(reduced_motion="reduce") for _ in range(2))
    shared.goto(site.url + room.paths[0])
    own.goto(site.url + room.paths[5])
    table, found = Table(), []
    table.state = room.state

    def look(*, with_axe=False):
        room.store(table.state)
        racing.catch_up(room, shared, own)
        found.extend(faults(own, [(360, 560), (640, 360), (1024, 768)]))
        found.extend(faults(shared, [(1920, 1080), (1024, 600)]))
        if with_axe:
            found.extend(axe_faults(shared))

    look()
    table.begin()
    for seat in (0, 1, 5):
        table.play(seat, moves.Take(pouch=seat))
    look(with_axe=True)
    table.state = table.state.with_everyone(holding=None)
    table.open(right=False, seat=5)
    look()
    assert found == [], "\n".join(found)
