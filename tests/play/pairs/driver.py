"""Two children who play in pairs in real browsers, with only what their own screens show."""

import json

from playwright.sync_api import expect

_DOUBLE_TAP_MS = 360


def join_second_device(host, child):
    """`host` is on the set-up page of pairs. `child` opens the link of its QR code."""
    host.get_by_role("button", name="A device each").click()
    child.goto(host.locator("copy-button input").input_value())
    child.get_by_role("button", name="Cat").click()
    expect(host.locator("game-table")).to_have_attribute("data-seats", "0")
    host.locator("room-invitation").get_by_role("button", name="Play").click()
    expect(child.locator("game-table")).to_have_attribute("data-seats", "1")


def expect_phase(phase, *pages):
    for page in pages:
        expect(page.locator(".wall-table")).to_have_attribute("data-phase", phase)


def tap(page, selector):
    """A second tap on the same spot would be taken for a double tap, so it waits for that."""
    with page.expect_response("**/move/"):
        page.click(selector)
    expect(page.locator("game-table[aria-busy]")).to_have_count(0)
    page.wait_for_timeout(_DOUBLE_TAP_MS)


def look_at_the_card(keeper):
    """Gives the id of the card that the keeper is shown."""
    tap(keeper, "#show")
    expect(keeper.locator(".secret")).to_be_visible()
    secret = keeper.locator(".secret").get_attribute("data-secret")
    tap(keeper, "#hide")
    return secret


def find(asker, secret):
    """Turns whole rows and columns, then single cards, guesses wrongly once, and then rightly."""
    expect_phase("ask", asker)
    for kind in ("row", "column"):
        handles = asker.locator(f".wall-line.{kind}")
        for at in range(handles.count()):
            cards = json.loads(handles.nth(at).get_attribute("data-move"))["children"]
            if cards and secret not in cards and len(_up(asker)) > len(cards) + 1:
                tap(asker, f'.wall-line.{kind}[data-at="{at}"]')
    others = [card for card in _up(asker) if card != secret]
    for card in others[1:]:
        tap(asker, f'[data-card="{card}"]')
    for card in others[:1]:
        tap(asker, "#guess")
        tap(asker, f'[data-card="{card}"]')
    assert _up(asker) == [secret]
    tap(asker, f'[data-card="{secret}"]')


def play_to_the_end(first, second):
    """`first` keeps the first secret. Gives both secrets. One page may stand for both children."""
    secrets = []
    for keeper, asker, ending in ((first, second, "found"), (second, first, "over")):
        secrets.append(look_at_the_card(keeper))
        expect_phase("ask", asker)
        expect(asker.locator(".secret")).to_have_count(0)
        find(asker, secrets[-1])
        expect_phase(ending, keeper, asker)
        if ending == "found":
            tap(asker, "#swap")
    return secrets


def _up(page):
    cards = page.locator(".wall-card:not(.turned)")
    return cards.evaluate_all("all => all.map(card => card.dataset.card)")
