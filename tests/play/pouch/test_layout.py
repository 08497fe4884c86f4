import json
import zipfile
from itertools import combinations

import pytest

from games.players import PETS
from tests.games.pouch.table import STARTER
from tests.play.pouch import driver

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
    others: [...bodies, ...boxes(".figure-card, .caption, .up, .row, .winners > *")],
    scrolls: page.scrollWidth > innerWidth || page.scrollHeight > innerHeight,
    spills: [...document.querySelectorAll(".places, .figure-card-face, .caption")]
      .some((element) => element.scrollWidth > element.clientWidth + 1),
  };
}"""


def faults(page):
    found = []
    for width, height in SIZES:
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


@pytest.fixture
def long_names(site, tmp_path):
    pack = STARTER.model_dump(mode="json") | {"title": "Long names"}
    for figure in pack["figures"]:
        figure["name"] = f"{figure['name']} {'Donaudampfschiff' * 5}"[:80]
    with zipfile.ZipFile(tmp_path / "long.pouchtown", "w") as file:
        file.writestr("pack.json", json.dumps(pack))
    done = site.run("importpack", tmp_path / "long.pouchtown", "--publish", "--json")
    return json.loads(done.stdout)["slug"]


@pytest.mark.parametrize(("players", "pouches"), [(1, "2"), (6, "10")])
def test_no_step_scrolls_overlaps_or_has_a_small_target(open_pack, long_names, players, pouches):
    page = open_pack(long_names, reduced_motion="reduce")
    driver.start(page, pets=PETS[:players], pouches=pouches, rounds="1", practise="on")
    found = faults(page)
    steps = ["button.place", ".begin", *[".youngest button"] * (players > 1)]
    for step in [*steps, "button.place", ".open"]:
        driver.tap(page, step)
        found += faults(page)
    page.set_viewport_size({"width": 360, "height": 560})
    driver.tap(page, ".go-on")
    while driver.phase(page) != "over":
        for step in ("button.place", ".open", ".go-on"):
            driver.tap(page, step)
    assert found + faults(page) == []
