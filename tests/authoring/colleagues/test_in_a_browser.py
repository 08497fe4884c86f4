"""Robin and Sam in one pack, each in a browser of her own."""

from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from tests.authoring.pages import new_pack, on_the_pad, open_part, settled, show_the_pad
from tests.support.editors import PASSWORD

# Whatever can be pressed, typed in or drawn on, by the name that a failure should show.
CONTROLS = """() => {
  for (const fold of document.querySelectorAll("#studio details")) fold.open = true;
  const all = "button, input, select, textarea, drawing-pad, [role=button]";
  const looks = `[readonly], :disabled, [inert], [inert] *, feel-it *, listen-button *, [data-hear],
    copy-button *, #play-bots, form[action$=playtest] *, form[action$=print] *,
    form[action$=play] *, form[action$=duplicate] *`;
  return [...document.querySelectorAll(all)]
    .filter((control) => control.checkVisibility() && !control.matches(looks))
    .map((control) => control.outerHTML.slice(0, 150));
}"""


def colleagues(page):
    page.goto(urljoin(page.url, "../share/?tab=colleagues"))


def invited(robin, new_page, starter, button="Invite to edit"):
    """Sam's page, once she has followed the link and made an account on the way."""
    new_pack(robin, starter=starter)
    colleagues(robin)
    robin.get_by_role("button", name=button).click()
    sam = new_page(size=(1280, 800))
    sam.goto(robin.input_value("#pack-link"))
    sam.fill("[name=username]", "sam")
    for name in ("password1", "password2"):
        sam.fill(f"[name={name}]", PASSWORD)
    sam.keyboard.press("Enter")
    settled(sam)
    return sam


def sign_in(page, name):
    page.fill("[name=username]", name)
    page.fill("[name=password]", PASSWORD)
    page.keyboard.press("Enter")
    settled(page)


def type_by_turns(*typists):
    """Each (page, text) gets a key in turn."""
    for at in range(max(len(text) for _, text in typists)):
        for page, text in typists:
            page.keyboard.type(text[at : at + 1])


def type_until(page, shown, words):
    """Types on, key by key, until that shows and for one round more. Gives all that was typed."""
    typed = ""
    while not shown.is_visible():
        assert len(typed) < 150, f"It never showed: {shown}"
        page.keyboard.type(words, delay=20)
        typed += words
        page.wait_for_timeout(300)
    page.keyboard.type(words)
    return typed + words


@pytest.fixture
def robin(studio_page):
    return studio_page


def test_no_keystroke_is_lost_to_a_colleague_a_clash_or_an_expired_login(robin, new_page):
    sam = invited(robin, new_page, "pouch")
    for page, label in [(robin, "Description"), (sam, "Made by")]:
        open_part(page, "About")
        page.get_by_label(label).fill("")
    text, sams_text = robin.get_by_label("Description"), sam.get_by_label("Description")

    # Two at once, in different fields. Robin's caret stays in the middle of her text.
    type_by_turns((robin, "Things from wood."), (sam, "Sam and"))
    for _ in "wood.":
        robin.keyboard.press("ArrowLeft")
    expect(robin.get_by_label("Made by")).to_have_value("Sam and")
    type_by_turns((robin, "the "), (sam, " Robin"))
    robin.keyboard.press("End")
    shared = "Things from the wood."
    expect(sams_text).to_have_value(shared)
    expect(robin.get_by_label("Made by")).to_have_value("Sam and Robin")
    expect(robin.locator("#company")).to_contain_text("sam is in About")

    # Both add to one field while Robin's Wi-Fi is away. She types on as the clash comes up.
    robin.context.set_offline(True)
    sams_text.press("Control+End")
    type_by_turns((robin, " Feel them"), (sam, " For autumn."))
    settled(sam)
    robin.context.set_offline(False)
    hers = " Feel them" + type_until(robin, robin.locator("#clash"), ", oh")
    theirs, both = f"{shared} For autumn.", f"{shared} For autumn.{hers}"
    expect(robin.locator("#clash h2")).to_have_text("sam has changed “Description” too")
    expect(robin.locator("#clash section p")).to_have_text([theirs, shared + hers, both])
    robin.get_by_role("button", name="Keep both").click()
    expect(sams_text).to_have_value(both)

    # Her login ends in the middle of a word, and she closes the tab.
    robin.keyboard.press("Control+End")
    robin.keyboard.type(" Then gue")
    robin.context.clear_cookies(name="sessionid")
    robin.keyboard.type("ss")
    whole = f"{both} Then guess" + type_until(
        robin, robin.get_by_text("You have been signed out"), " on"
    )
    expect(text).to_have_value(whole)
    about, later = robin.url, robin.context.new_page()
    robin.close()

    # Sam signs in at Robin's computer. Nothing is sent in her name.
    later.goto(about)
    sign_in(later, "sam")
    assert not later.get_by_label("Description").input_value().endswith(" on")
    later.context.clear_cookies(name="sessionid")
    later.goto(about)
    sign_in(later, "robin")
    expect(sams_text).to_have_value(whole)

    # Sam's undo takes back her own step, and says so when Robin has worked on it since.
    sam.get_by_role("button", name="Undo").click()
    expect(sam.locator("studio-notice")).to_contain_text("A colleague has worked on this since")
    sam.get_by_role("button", name="Undo").click()
    expect(later.get_by_label("Made by")).to_have_value("")
    later.reload()
    expect(later.get_by_label("Description")).to_have_value(whole)


def test_a_stroke_or_a_name_outlasts_what_a_colleague_does_to_its_card(robin, new_page):
    sam = invited(robin, new_page, "pouch")
    for page in (robin, sam):
        open_part(page, "Figures")
        page.locator(".figure-grid a").first.click()
        settled(page)

    # Robin's pen is down while Sam turns the same figure.
    show_the_pad(robin)
    first, *rest = on_the_pad(robin, [(50, 50), (95, 5), (95, 40), (50, 55)])
    robin.mouse.move(*first)
    robin.mouse.down()
    sam.get_by_text("Mirror, turn and flip").click()
    sam.get_by_role("button", name="Turn", exact=True).click()
    settled(sam)
    with robin.expect_response("**/news?*"):
        pass
    for point in rest:
        robin.mouse.move(*point, steps=3)
    robin.mouse.up()
    expect(robin.locator("#clash .figure-shape")).to_have_count(2)
    robin.get_by_role("button", name="Keep both").click()
    expect(sam.locator(".parts .count").first).to_have_text("11")

    # Sam deletes the card whose name Robin is typing.
    name = robin.get_by_label("Name", exact=True)
    name.fill("flying")
    sam.locator(".figure-grid a", has_text="flying").click()
    settled(sam)
    sam.get_by_role("button", name="Delete", exact=True).click()
    expect(robin.locator("studio-notice")).to_contain_text("deleted elsewhere")
    typed = "flying" + type_until(robin, robin.locator("#clash"), " f")
    robin.get_by_role("button", name="Bring it back with my change").click()
    expect(sam.locator(".figure-grid")).to_contain_text(typed)

    # Sam's open tab learns that she is out, and shows her what was not saved.
    open_part(sam, "About")
    colleagues(robin)
    robin.get_by_role("button", name="Remove sam").click()
    expect(sam.get_by_text("no longer shared with you")).to_be_visible()
    sam.get_by_label("Made by").fill("Sam")
    expect(sam.locator(".unsent-texts:visible")).to_have_text("Made by: Sam")


@pytest.mark.parametrize("game", ["pouch", "town"])
def test_a_viewer_meets_no_control_that_would_edit(robin, new_page, game):
    sam = invited(robin, new_page, game, "Invite to look")
    robin.close()
    parts = sam.locator(".parts a")
    for number in range(parts.count()):
        parts.nth(number).click()
        settled(sam)
        assert sam.evaluate(CONTROLS) == [], sam.url
        assert not sam.get_by_role("link", name="Paste a list").count()
        row = sam.locator("main a[href*='open=']:visible").first
        if row.count():
            row.click()
            settled(sam)
            assert sam.evaluate(CONTROLS) == [], sam.url
        if sam.locator("[role=grid]").count():
            sam.locator("[role=grid] tbody [data-value]").first.click()
            sam.keyboard.type("x")
            expect(sam.locator("cell-editor input")).to_be_hidden()
    sam.get_by_role("button", name="Playtest").click()
    sam.wait_for_url("**/play/*/")
