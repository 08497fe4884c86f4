import pytest
from playwright.sync_api import expect
from shapely import Point, box

from authoring.review import review
from games.geometry.polygons import outline_of
from games.pouch.content import Figure, Pouches
from tests.authoring.pages import new_pack, settled

DISC = outline_of(Point(0, 0).buffer(20))
PRESSED = """canvas => canvas.getContext("2d")
  .getImageData(0, 0, canvas.width, canvas.height).data.some((v, at) => at % 4 == 3 && v < 255)"""


def advice_on(*figures):
    figures = [Figure(id=f"f{at}", **fields) for at, fields in enumerate(figures)]
    return [finding.advice for finding in review(Pouches(title="Mine", figures=figures))]


@pytest.mark.parametrize(
    ("first", "title"),
    [
        ("coin", "Children will mix up the coin and the button."),
        ("The moon", "Children will mix up “The moon” and “button”."),
        ("", "Children will mix up Card 1 and “button”."),
    ],
)
def test_lookalikes_are_named_and_shown(first, title):
    advice = advice_on({"name": first, "outline": DISC}, {"name": "button", "outline": DISC})[-1]
    assert (advice.title, advice.picture.count("<svg")) == (title, 2)


def test_two_coins_and_a_ball_are_named_in_one_warning():
    [advice] = advice_on(*({"name": name, "outline": DISC} for name in ("penny", "euro", "ball")))
    assert advice.title == "Children will mix up the penny, the euro and the ball."


def test_each_warning_has_its_rule_or_its_marks():
    pin = outline_of(box(0, 0, 10, 10) | box(10, 4, 30, 5))
    part, ball, fine, photo = advice_on(
        {"name": "ball", "outline": DISC, "true_size": True},
        {"name": "pin", "outline": pin, "true_size": True},
        {"name": "conker", "photo": "0" * 64 + ".jpg"},
    )
    assert "16 CFR 1117.2" in ball.detail
    assert all(words in part.detail for words in ("16 CFR 1501", "EN 71-1", "31.7 mm", "under 3"))
    assert max(len(part.detail), len(ball.detail)) < 100
    assert '<path class="fine-parts" d="M' in fine.picture
    assert "real pouches" in photo.detail


@pytest.mark.browser
def test_an_editor_types_a_size_is_warned_and_feels_her_figures(studio_page):
    page = studio_page
    new_pack(page, starter="pouch")
    page.locator(".figure-grid").get_by_role("link", name="key").click()
    page.fill("#true-length", "1¾”")
    page.keyboard.press("Enter")
    settled(page)
    expect(page.locator(".true-size")).to_contain_text("True size")
    expect(page.locator(".problem").first).to_contain_text("“key” is small enough to choke on.")

    button = page.locator("main").get_by_role("button", name="Feel it").first
    button.click()
    pouch, canvas = page.locator("feel-pouch"), page.locator("feel-pouch canvas").last
    expect(pouch).to_be_focused()
    assert not canvas.evaluate(PRESSED)
    for _ in range(3):
        page.keyboard.press("ArrowUp")
    expect(pouch).to_have_attribute("data-felt", "")

    rings = pouch.get_attribute("data-rings")
    page.get_by_role("link", name="Feel the next one").click()
    expect(pouch).not_to_have_attribute("data-rings", rings)
    pouch.hover()
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert canvas.evaluate(PRESSED)
    page.keyboard.press("Escape")
    expect(pouch).to_be_hidden()
