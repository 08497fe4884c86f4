"""Plays Feel & Find in a browser, knowing only what the page holds."""

import re

from games.geometry.likeness import likeness
from games.geometry.outline import Outline

# Waits only if the target is under the last tap.
_SETTLED = """(target) => {
  const box = target.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const isNear = Math.hypot(x - window.tapped?.x, y - window.tapped?.y) < 45;
  window.tapped = { x, y };
  return isNear && new Promise((wake) => setTimeout(wake, 360));
}"""


def play_to_the_end(page, **choices):
    """From a pack's page to the party. Returns the names on the cards that were met."""
    start(page, **choices)
    return finish(page)


def start(page, pets=("cat", "dog"), level="medium", figures=(), **more):
    """`figures` are names. `more` are the grown-ups' fields: `pouches="3"`, `practise="on"`."""
    page.get_by_role("link", name="Play", exact=True).click()
    for pet in pets:
        page.check(f"[name=pets][value={pet}]")
    for pet in {"cat", "dog"} - set(pets):
        page.uncheck(f"[name=pets][value={pet}]")
    page.check(f"[name=level][value={level}]")
    if figures or more:
        page.click(".grown-ups > summary")
    if figures:
        page.get_by_label("Let me choose").check()
    for name in figures:
        page.locator(".chosen-figures").get_by_role("checkbox", name=name, exact=True).check()
    for name, value in more.items():
        page.check(f"[name={name}]" if value == "on" else f"[name={name}][value='{value}']")
    page.get_by_role("button", name="Start", exact=True).click()
    page.wait_for_url("**/play/*/")


def finish(page):
    names = []
    if phase(page) == "youngest":
        tap(page, ".youngest button")
    while phase(page) != "over":
        if phase(page) == "feeling":
            names.append(card_name(page))
            find(page)
            tap(page, ".open")
        tap(page, ".go-on")
    return names


def phase(page):
    return page.get_attribute(".scene", "data-phase")


def card_name(page):
    return page.text_content(".figure-card-name")


def tap(page, selector):
    """Taps, and waits for the new table."""
    target = page.locator(selector).first
    revision = page.get_attribute(".table", "data-revision")
    if selector == ".go-on":
        # It lies where "This one!" lay, so a tap so soon would be taken for a double one.
        target.press("Enter")
    else:
        target.evaluate(_SETTLED)
        target.click()
    _wait_for_another(page, revision)


def occasion(page, name):
    """An adult's "help" or "skip", without the way through the pause menu."""
    revision = page.get_attribute(".table", "data-revision")
    page.dispatch_event(f"[data-when={name}]", "click")
    _wait_for_another(page, revision)


def _wait_for_another(page, revision):
    page.wait_for_selector(f'game-table:not([aria-busy]) > :not([data-revision="{revision}"])')


def find(page, *, right=True):
    """Takes one pouch after another until it is like the card, or not, and rubs that one."""
    while not page.locator("feel-pouch").count() or is_like_the_card(page) != right:
        tap(page, "button.place:not(.is-felt)")
    rub(page)


def rub(page):
    box = page.locator("feel-pouch").bounding_box()
    for across, down in ((0.2, 0.5), (0.8, 0.65), (0.5, 0.85)):
        page.mouse.move(box["x"] + box["width"] * across, box["y"] + box["height"] * down, steps=2)


def is_like_the_card(page):
    card = _outline(page.get_attribute(".pile path", "d").split("Z")[:-1])
    held = _outline(page.get_attribute("feel-pouch", "data-rings").split(";"))
    return likeness(card, held) > 0.97


def _outline(rings):
    numbers = [[float(word) for word in re.findall(r"-?[\d.]+", ring)] for ring in rings]
    outer, *holes = [list(zip(ring[::2], ring[1::2], strict=True)) for ring in numbers]
    return Outline(outer=outer, holes=holes)
