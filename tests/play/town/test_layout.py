"""At each step and size, all that takes a tap is on the screen, uncovered and large enough."""

import json

import pytest

from benchmarks.largest_town import largest_town
from tests.play.town.driver import Players, start
from tests.support.axe import axe_faults

SIZES = [(360, 560), (360, 640), (390, 844), (640, 360), (820, 1180), (1024, 768), (1920, 1080)]
FAULTS = """() => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  const open = document.querySelector(".stack[open]");
  const telling = open?.matches(".telling") ? open : null;
  const targets = open ? ".card.wiggles, #die, .pause, .told" : "button, summary, a, [role=button]";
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
  const apart = (selector) => {
    const shown = [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
    const boxes = shown.map((each) => each.getBoundingClientRect());
    boxes.forEach((a, n) => boxes.slice(0, n).forEach((b) => {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (Math.min(across, down) > 3) faults.push(`two of ${selector} overlap`);
    }));
  };
  apart(".action .label");
  apart(".family, .retelling .told, .suspects, .last-words > :not(.captions)");
  if (document.querySelector(".party")?.offsetHeight < 110) faults.push("the party has no room");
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
LENGTHEN_LABELS = """() => {
  const longest = {door: "Tür aufschließen", magic: "Zauberspruch", ask: "Bist du es?"};
  for (const [action, words] of Object.entries(longest)) {
    document.querySelector(`#act-${action} .label`)?.replaceChildren(words);
  }
}"""
TELL_OF_NO_VOICE = """(language) => {
  const notice = document.querySelector("voice-notice");
  notice.removeAttribute("data-no-room");
  notice.tell(language);
  if (document.querySelector(".pause .unheard").checkVisibility()) return "on the pause button";
  const own = notice.getBoundingClientRect();
  const needed = [...document.querySelectorAll(".map, .table button, .caption")];
  return needed.map((each) => each.getBoundingClientRect()).some((box) =>
    box.left < own.right && own.left < box.right && box.top < own.bottom && own.top < box.bottom
  ) ? "in the way" : "in a free place";
}"""
LANGUAGES = dict(zip(SIZES, ("fr", "es", "it", "pl", "nl", "sv", "da"), strict=True))
AXE_SIZES, ON_A_PHONE = [(1024, 768), (360, 640)], ("crossroad", "hints so far", "toy")
LONGEST_HINT = ("Your owner once sailed a paper boat across the pond, and back again. " * 5)[:300]
STEPS = {
    "place": lambda sight: sight.phase == "place",
    "roll": lambda sight: sight.phase == "roll",
    "crossroad": lambda sight: sight.phase == "turn",
    "walk": lambda sight: sight.phase == "walk" and len(sight.homes) > 2,
    "act": lambda sight: sight.phase == "act",
    "hint": lambda sight: sight.cards_to_turn and sight.phase == "roll",
    "hints so far": lambda sight: len(sight.hints) > 1 and sight.phase == "walk",
    "toy": lambda sight: sight.phase == "toy",
    "end": lambda sight: sight.ending,
}


@pytest.mark.parametrize("which", ["starter", "largest"])
def test_no_target_is_small_covered_or_off_the_screen_and_axe_finds_nothing(site, new_page, which):
    slug = "lost-pets-in-pouchtown"
    if which == "largest":
        (site.folder / "pack.json").write_text(json.dumps(largest_town()))
        slug = json.loads(site.run("importpack", "pack.json", "--publish", "--json").stdout)["slug"]
    page = new_page(reduced_motion="reduce")
    page.goto(f"{site.url}/p/{slug}/")
    pets = ["dog", "cat", "rabbit", "duck"]
    choices = ["No clock", "The children", "Place the children"]
    start(page, level="easy" if which == "starter" else "hard", pets=pets, grown_ups=choices)
    players, faults = Players(page, site.data_dir, seed="layout"), []

    sizes = SIZES
    for step, is_reached in STEPS.items():
        # To and fro, so that a step begins at the size that the page has already.
        sizes = sizes[::-1]
        players.skip_until(is_reached)
        if step == "hints so far":
            page.click(".stack > summary")
        page.evaluate(LENGTHEN_LABELS)
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            faults += [f"{step} at {width}x{height}: {fault}" for fault in page.evaluate(FAULTS)]
            if which == "starter" and (width, height) == AXE_SIZES[step in ON_A_PHONE]:
                faults += [f"{step}: {fault}" for fault in axe_faults(page)]
            if step == "walk":
                stands = page.evaluate(TELL_OF_NO_VOICE, LANGUAGES[width, height])
                if stands == "in the way" or (width > 1000 and stands != "in a free place"):
                    faults.append(f"At {width}x{height} the notice of no voice is {stands}")
            if step == "hint" and which == "largest":
                # The longest hint of each size of type.
                for length, kind in ((44, ""), (130, "wordy"), (300, "wordy very")):
                    page.evaluate(REWORD, [LONGEST_HINT[:length], kind])
                    faults += [f"{length} at {width}x{height}: {f}" for f in page.evaluate(FAULTS)]
    assert not faults, "\n".join(faults)
