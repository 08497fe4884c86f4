"""At each step and size, all that takes a tap is on the screen, uncovered and large enough."""

import json
from itertools import pairwise

import pytest

from authoring.pack_argument import read_pack_argument
from games.town.content import Town
from games.town.hints import missing_default_hints
from games.town.looks import FEATURES, SHIRTS
from tests.play.town.driver import Players, start

SIZES = [(360, 560), (360, 640), (640, 360), (820, 1180), (1024, 768), (1920, 1080)]
FAULTS = """() => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  const telling = document.querySelector(".telling[open]");
  const targets = telling
    ? ".card.wiggles, #die, .pause"
    : "button, summary, a, [role=button]";
  for (const target of document.querySelectorAll(targets)) {
    const box = target.getBoundingClientRect();
    if (!target.checkVisibility({visibilityProperty: true}) || !box.width) continue;
    const name = target.getAttribute("aria-label") || target.textContent.trim();
    const hit = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (Math.min(box.width, box.height) < (target.matches(".card") ? 48 : 55.5)) {
      faults.push(`${name} is ${Math.round(box.width)} by ${Math.round(box.height)}`);
    }
    if (Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1) {
      faults.push(`${name} is cut off`);
    } else if (!target.contains(hit)) {
      faults.push(`${name} is covered`);
    }
  }
  const words = telling?.querySelector(".words");
  if (words) {
    const [inner, outer] = [words, words.parentElement].map((each) => each.getBoundingClientRect());
    const spills = inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
    if (spills || words.scrollHeight > words.clientHeight + 4) faults.push("the hint is cut off");
  }
  return faults;
}"""
REWORD = """([text, kind]) => {
  document.querySelector(".teller").className = `teller ${kind}`;
  document.querySelector(".teller .words").textContent = text;
}"""
LONGEST_HINT = ("Your owner once sailed a paper boat across the pond, and back again. " * 5)[:300]
STEPS = {
    "roll": lambda sight: sight.phase == "roll",
    "crossroad": lambda sight: sight.phase == "turn" or not sight.crossroads,
    "walk": lambda sight: sight.phase == "walk" and len(sight.homes) > 2,
    "act": lambda sight: sight.phase == "act",
    "hint": lambda sight: sight.cards_to_turn and sight.phase == "roll",
    "toy": lambda sight: sight.phase == "toy",
    "end": lambda sight: sight.ending,
}


def largest_town():
    """Sixteen houses on a winding road, and sixteen children, with the longest names and hints."""
    town = read_pack_argument("starter:town").model_dump()
    cells = [(x if y % 2 == 0 else 6 - x, y) for y in range(4) for x in (0, 2, 4, 6)]
    town["houses"] = [
        {"id": id_, "feature": id_, "name": f"the {id_} ".ljust(80, "w"), "at": {"x": x, "y": y}}
        for id_, (x, y) in zip(FEATURES, cells, strict=True)
    ]
    pairs = [*pairwise(FEATURES), ("hall", "cake"), ("boot", "windmill")]
    town["paths"] = [{"id": f"{a}-{b}", "start": a, "end": b} for a, b in pairs]
    town["children"] += [
        {"id": shirt, "name": shirt, "traits": {"shirt": shirt}} for shirt in SHIRTS[10:]
    ]
    for child in town["children"]:
        child["name"] = child["name"].ljust(80, "m")
    town |= {"title": "The largest town", "crossroads": [], "river": [], "clearing": None}
    made = Town.model_validate(town)
    town["hints"] += [h.model_dump() for t in made.traits for h in missing_default_hints(made, t)]
    for hint in town["hints"]:
        hint["text"] = LONGEST_HINT
    return town


@pytest.mark.parametrize("which", ["starter", "largest"])
def test_no_target_is_small_covered_or_off_the_screen(site, new_page, which):
    slug = "lost-pets-in-pouchtown"
    if which == "largest":
        (site.folder / "pack.json").write_text(json.dumps(largest_town()))
        slug = json.loads(site.run("importpack", "pack.json", "--publish", "--json").stdout)["slug"]
    page = new_page(reduced_motion="reduce")
    page.goto(f"{site.url}/p/{slug}/")
    pets = ["dog", "cat", "rabbit", "duck"]
    start(page, level="easy", pets=pets, grown_ups=["No clock", "The children"])
    players, faults = Players(page, site.data_dir, seed="layout"), []

    for step, is_reached in STEPS.items():
        players.skip_until(is_reached)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            faults += [f"{step} at {width}x{height}: {fault}" for fault in page.evaluate(FAULTS)]
            if step == "hint" and which == "largest":
                # The longest hint of each size of type.
                for length, kind in ((44, ""), (130, "wordy"), (300, "wordy very")):
                    page.evaluate(REWORD, [LONGEST_HINT[:length], kind])
                    faults += [f"{length} at {width}x{height}: {f}" for f in page.evaluate(FAULTS)]
    assert not faults, "\n".join(faults)
