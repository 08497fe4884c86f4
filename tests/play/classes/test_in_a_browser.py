"""A Monday in Chromium: six tables are started, paused, and resumed after a restart."""

import pypdfium2
import zxingcpp
from playwright.sync_api import expect

from tests.support.axe import axe_faults
from tests.support.browser import make_first_account


def _scanned(page):
    """The addresses on each printed sheet of Letter, which is shorter than A4."""
    sheets = pypdfium2.PdfDocument(page.pdf(format="Letter"))
    found = [zxingcpp.read_barcodes(sheet.render(scale=1.5).to_pil()) for sheet in sheets]
    return [
        [code.text for code in sorted(codes, key=lambda each: each.position.top_left.y)]
        for codes in found
    ]


def _moment(tablet):
    return tablet.get_attribute(".table", "data-moment")


def _move(tablet):
    step = tablet.get_attribute(".table", "data-step")
    tablet.locator(".table [data-next]").first.dispatch_event("click")
    expect(tablet.locator(".table")).not_to_have_attribute("data-step", step)


def test_six_tables_are_started_paused_and_resumed_after_a_restart(own_site, new_page):
    teacher = new_page(size=(1280, 800))
    make_first_account(teacher, own_site)
    teacher.click("text=My classes")
    teacher.fill("[name=name]", "Owls")
    teacher.click("text=Make the class")
    teacher.wait_for_url("**/cards/")
    sheets = _scanned(teacher)
    assert [len(sheet) for sheet in sheets] == [2, 2, 2]
    cards = [card for sheet in sheets for card in sheet]

    # Three pages share a cache. Six would use up all the connections that a browser allows itself.
    tablets = [new_page(size=(640, 400), reduced_motion="reduce") for _ in range(2)]
    tablets += [tablet.context.new_page() for tablet in tablets * 2]
    # One tablet is early, and waits.
    tablets[0].goto(cards[0])
    expect(tablets[0].get_by_text("Wait for your teacher")).to_be_visible()
    teacher.click("text=Start a game")
    teacher.check("[name=level][value=hard]")
    teacher.fill("[name=minutes]", "10")
    teacher.click("#suggested:has-text('Easy')")
    teacher.click("text=Start at all tables")
    playing = teacher.locator(".table-tile[data-standing=playing]")

    # What happens at the tables leaves her menu open, and her focus where it is.
    teacher.click("[data-open='6']")
    teacher.click("dialog summary")
    teacher.keyboard.press("Tab")
    for tablet, card in zip(tablets[1:], cards[1:], strict=True):
        tablet.goto(card)
    for tablet in tablets:
        _move(tablet)
    expect(playing).to_have_count(6)
    expect(teacher.locator("dialog [value=remove]")).to_be_visible()
    expect(teacher.locator("[value=restart]")).to_be_focused()
    teacher.keyboard.press("Escape")
    assert axe_faults(teacher) == []

    teacher.click("text=Pause all")
    expect(teacher.locator("#said")).to_contain_text("All tables are paused")
    for tablet in tablets:
        expect(tablet.locator("dialog.held")).to_be_visible()
    stopped = [_moment(tablet) for tablet in tablets]
    assert "0" not in stopped

    own_site.restart()
    # One tablet was switched off, and scans its card again.
    tablets[5].goto(cards[5])
    expect(tablets[5].locator("dialog.held")).to_be_visible()
    teacher.click(".bar-name")
    teacher.click("button:has-text('Carry on')")
    for tablet in tablets:
        expect(tablet.locator("dialog[open]")).to_have_count(0)
    assert [_moment(tablet) for tablet in tablets] == stopped
    for tablet in tablets:
        _move(tablet)
    expect(playing).to_have_count(6)


def test_a_whiteboard_shows_all_thirty_tables(site, studio_page):
    studio_page.set_viewport_size({"width": 1920, "height": 1080})
    studio_page.goto(f"{site.url}/classes/play/")
    studio_page.fill("[name=tables]", "30")
    studio_page.click("text=Start at all tables")
    expect(studio_page.locator(".table-tile")).to_have_count(30)
    studio_page.wait_for_load_state()

    # The warning above it has gone once tablets can join.
    bar, live = (studio_page.locator(each).bounding_box() for each in (".bar", ".live"))
    assert bar["height"] + live["height"] < 1050
    assert axe_faults(studio_page) == []
