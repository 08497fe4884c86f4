"""What an open page does while a colleague types, bins or restores."""

from playwright.sync_api import expect

from tests.authoring.colleagues.test_in_a_browser import invited
from tests.authoring.pages import open_part, publish, settled

JOINED = [
    ("", "Robin words.", "Offline words.", "Robin words. Offline words."),
    ("", "The cat.", "The dog.", "The cat. The dog."),
    ("Hi all.", "Hi all. Eat all.", "Hi all. Get all.", "Hi all. Eat all. Get all."),
    ("Ten toys", "Ten red toys", "Ten big toys", "Ten red big toys"),
    ("Ten toys", "Ten toys hide", "Look: Ten toys", "Look: Ten toys hide"),
]


def made_by(page, name):
    page.get_by_label("Made by").fill(name)
    settled(page)


def post(page, action):
    url = page.url.rsplit("/", 2)[0] + f"/{action}"
    token = page.locator("[name=csrfmiddlewaretoken]").first.input_value()
    assert page.request.post(url, form={"csrfmiddlewaretoken": token}).ok


def test_a_clash_follows_the_other_side_and_loses_neither(studio_page, new_page):
    page, sam = studio_page, invited(studio_page, new_page, "pouch")
    for each in (page, sam):
        open_part(each, "About")
    field = page.get_by_label("Made by")
    sides = page.locator("#clash section p")
    page.context.set_offline(True)
    field.fill("Otters")
    made_by(sam, "M")
    page.context.set_offline(False)
    expect(sides).to_have_text(["M", "Otters", "M Otters"])
    keep_mine = page.get_by_role("button", name="Keep mine")
    keep_mine.focus()
    made_by(sam, "Mrs")
    expect(sides).to_have_text(["Mrs", "Otters", "Mrs Otters"])
    expect(keep_mine).to_be_focused()

    # Sam types on while Robin's finger is on the button.
    keep_mine.hover()
    page.mouse.down()
    made_by(sam, "Mrs Smith")
    page.mouse.up()
    expect(page.get_by_text("It changed again while you were choosing.")).to_be_visible()
    page.get_by_role("button", name="Keep sam’s").click()
    expect(field).to_have_value("Mrs Smith")
    page.get_by_role("button", name="Undo").click()
    expect(field).to_have_value("Otters")

    texts = page.evaluate(
        """async (cases) => {
          const { joined } = await import("/static/colleagues/joined.js");
          return cases.map((texts) => joined(...texts));
        }""",
        [list(case[:3]) for case in JOINED],
    )
    assert texts == [case[3] for case in JOINED]


def test_a_phone_shows_not_saved_whole_and_recovers_once_the_pack_is_back(studio_page, new_page):
    robin, page = studio_page, invited(studio_page, new_page, "pouch")
    publish(robin)
    for each in (robin, page):
        open_part(each, "About")
    made_by(robin, "Robin")
    expect(page.locator(".bar .status")).to_have_text("Published, with changes")
    expect(page.locator("#company li")).to_have_count(1)

    # The courier's own tries come ever more slowly. Here they don't come at all.
    page.evaluate("""() => {
      const later = setTimeout;
      window.setTimeout = (run, wait) => (wait >= 1000 && wait % 1000 === 0 ? 0 : later(run, wait));
    }""")
    post(robin, "delete")
    page.get_by_label("Title").fill("Corks")
    expect(page.get_by_text("This pack was deleted")).to_be_visible()
    for width in (320, 600, 390):
        page.set_viewport_size({"width": width, "height": 780})
        expect(page.locator(".unsaved")).to_be_in_viewport(ratio=1)
        assert page.evaluate("document.documentElement.scrollWidth") == width

    post(robin, "restore")
    expect(page.get_by_text("This pack was deleted")).to_be_hidden()
    settled(page)
    expect(robin.get_by_label("Title")).to_have_value("Corks")
