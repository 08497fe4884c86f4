"""Three lessons, each from an empty pack to a won game and a printed sheet. `-s` tells the clicks.

A click is a press of the mouse, from My packs until the pack is published. Moving to a field to
type in it is one too.
"""

from itertools import product

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.authoring.pages import new_pack, open_part, publish, settled
from tests.authoring.town.driver import press
from tests.authoring.town.question_driver import paste_questions
from tests.authoring.town.table_driver import accept_cast
from tests.media.kits.sheets.pupil import solve
from tests.media.kits.town.paper import text_of
from tests.play.pairs import driver as pairs
from tests.play.riddle import driver as riddle
from tests.play.town.conftest import LISTEN

NAMES = """Abe Bea Cal Dot Eli Fay Gus Hal Ida Jem Kit Lou Max Nia Oli Pia Quin Ray Sam Tia Udo Val
Wes Xan Yul Zed Ash Bob Cy Dee Eve Fox""".split()  # noqa: SIM905
SUSPECTS = "name\thair\tglasses\tpet\tsport\tfruit\n" + "\n".join(
    "\t".join([name, *traits])
    for name, traits in zip(
        NAMES,
        product(
            ("black", "red"), ("x", ""), ("cat", "dog"), ("tennis", "football"), ("apple", "pear")
        ),
        strict=True,
    )
)
SUMS = "7 + 5\n9 + 8\n14 - 6\n6 + 7\n15 - 9"
FRAME = "Est-ce qu’il a …?"
_COUNT = """
const count = () => (sessionStorage.clicks = Number(sessionStorage.clicks ?? 0) + 1);
let pressed = null;
addEventListener("pointerdown", (event) => count() && (pressed = event.target), true);
addEventListener("input", ({ target }) => {
  const isTypedIn = target.matches("textarea, [type=text], [type=number], input:not([type])");
  if (isTypedIn && target !== pressed && !target.autofocus) count();
  pressed = target;
}, true);
"""


@pytest.fixture
def page(studio_page):
    studio_page.add_init_script(_COUNT)
    studio_page.reload()
    new_pack(studio_page, variant="riddle")
    return studio_page


def _clicks(page, lesson):
    clicks = int(page.evaluate("sessionStorage.clicks"))
    print(f"\n{lesson}: {clicks} clicks")
    return clicks


def _visit(new_page, link, size=(1024, 768)):
    visitor = new_page(size, reduced_motion="reduce")
    visitor.goto(link)
    return visitor


def _printed(page, site, part=None):
    """The text of each page."""
    page.get_by_role("button", name="Print", exact=True).click()
    page = page.context.pages[-1]
    link = page.get_by_role("link", name="Open the PDF")
    address = link.get_attribute("href", timeout=120_000)
    if part:
        page.get_by_label(part).check()
        expect(link).not_to_have_attribute("href", address, timeout=120_000)
        address = link.get_attribute("href", timeout=120_000)
    pdf = pypdfium2.PdfDocument(page.request.get(site.url + address).body())
    return [text_of(each) for each in pdf]


def test_32_pasted_suspects_with_five_earned_hints(page, new_page, site):
    page.get_by_role("button", name="Paste or import a table").click()
    dialog = page.get_by_role("dialog", name="A cast from a table")
    dialog.get_by_label("Paste cells from a spreadsheet").fill(SUSPECTS)
    expect(dialog.locator("form")).to_be_visible()
    accept_cast(page, dialog)
    paste_questions(page, SUMS)
    board = _visit(new_page, publish(page), (1920, 1080))
    assert _clicks(page, "The maths mystery") <= 10

    riddle.start(board)
    solvers = riddle.Solvers(board, site.data_dir)
    expect(board.locator(".wall-card")).to_have_count(32)
    end = solvers.play_to_the_end()
    expect(board.locator(".ending.won .name")).to_have_text(solvers.town.child[end.owner].name)
    assert len(end.hints) == len({each.key for each in solvers.state.quiz.answered}) == 5

    sheet, answer = _printed(page, site)
    assert all(name in sheet for name in NAMES)
    assert [each for each in SUMS.splitlines() if each not in sheet.replace("−", "-")] == [], sheet
    assert "Answers" in answer


def test_the_numbers_1_to_100_with_the_digits_that_add_up_to_8(page, new_page, site):
    press(page, "Make the cards")
    tablet = _visit(new_page, publish(page))
    assert _clicks(page, "The number hunt") <= 4

    tablet.add_init_script(LISTEN)
    riddle.start(tablet)
    solvers = riddle.Solvers(tablet, site.data_dir)
    [eight] = [h.id for h in solvers.town.hints if (h.test, h.values) == ("digit_sum", [8])]
    solvers.deal_until(lambda state: eight in state.script)
    solvers.play_until(lambda sight: sight.hints and sight.hints[-1].hint == eight)
    tablet.wait_for_function("(it) => spoken.includes(it)", arg="Your owner's digits add up to 8.")
    solvers.play_to_the_end()
    assert sum(map(int, tablet.inner_text(".ending.won .name"))) == 8

    sheet, answer = _printed(page, site)
    [found], _sums = solve(sheet)
    assert str(found) in answer.split()


def test_24_faces_in_pairs_on_two_devices(page, new_page, site):
    press(page, "Make the faces")
    open_part(page, "Rules")
    page.get_by_label("Sentence frame for pairs").fill(FRAME)
    page.keyboard.press("Tab")
    settled(page)
    first = _visit(new_page, publish(page))
    assert _clicks(page, "Guessing in pairs") <= 6

    first.add_init_script(LISTEN)
    first.get_by_role("link", name="In pairs").click()
    second = new_page((390, 700), reduced_motion="reduce")
    pairs.join_second_device(first, second)
    expect(second.locator("#show")).to_be_hidden()
    pairs.play_to_the_end(first, second)
    assert FRAME in first.evaluate("spoken")
    for each in (first, second):
        expect(each.locator("[id^=face-]")).to_have_count(24)
        expect(each.locator(".owner .name")).to_have_count(2)
        expect(each.get_by_role("button", name="Play again")).to_be_visible()

    assert FRAME in _printed(page, site, "Face sheet")[0]
