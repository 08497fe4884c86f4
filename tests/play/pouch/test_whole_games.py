from playwright.sync_api import expect

from tests.play.pouch import driver

RECORD_SPEECH = """
window.said = [];
speechSynthesis.speak = (line) => { said.push([line.text, line.lang]); setTimeout(line.onend); };
"""


def rows(page):
    return [row.locator(".won").count() for row in page.locator(".row").all()]


def test_two_children_practise_and_play_to_the_party_and_again(open_pack):
    page = open_pack(size=(360, 640))
    page.add_init_script(RECORD_SPEECH)
    driver.start(page, pets=["dog", "cat"], figures=["fish", "key", "cup"], practise="on")

    driver.tap(page, "[aria-label=key]")
    assert driver.card_name(page) == "key"
    assert driver.is_like_the_card(page)
    driver.tap(page, ".begin")
    driver.tap(page, ".youngest button:has-text('Cat')")

    missed = driver.card_name(page)
    driver.find(page, right=False)
    said = page.evaluate("said")
    assert said[said.index(["Cat, find this one!", "en-gb"]) + 1] == [missed, "en-gb"]
    driver.tap(page, ".open")
    expect(page.locator(".caption")).to_contain_text("Good try, Cat!")
    expect(page.locator(".laid.is-wrong .wooden")).to_be_visible()

    assert sorted(driver.finish(page)) == ["cup", "fish", "key"]
    assert rows(page) == [2, 1]
    expect(page.locator(".caption")).to_have_text("Dog has the longest row. Hooray!")

    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".scene")).to_have_attribute("data-phase", "practice")
    assert rows(page) == [0, 0]


def test_a_reload_and_a_restarted_server_lose_nothing(site, open_pack):
    page = open_pack(size=(640, 360), reduced_motion="reduce")
    driver.start(page, pets=["frog"], level="little")
    driver.find(page)
    driver.tap(page, ".open")
    driver.tap(page, ".go-on")
    driver.find(page)

    def table():
        felt = page.get_attribute("feel-pouch", "data-rings")
        return driver.card_name(page), felt, rows(page), page.locator(".is-felt").count()

    before = table()
    page.reload()
    assert table() == before
    site.restart()
    page.reload()
    assert table() == before
    driver.finish(page)
    assert rows(page) == [3]


def test_a_whole_game_can_be_played_by_keyboard(open_pack):
    page = open_pack(size=(640, 360), reduced_motion="reduce")
    driver.start(page, pets=["pig"], rounds="1")

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("game-table[aria-busy]")).to_have_count(0)

    press("Tab", "Enter")
    expect(page.locator("feel-pouch")).to_be_focused()
    press(*["ArrowLeft"] * 14, *["ArrowRight"] * 28)
    expect(page.locator("feel-pouch[data-felt]")).to_be_visible()
    press("Tab", "Enter")
    expect(page.locator(".go-on")).to_be_focused()
    press("Enter")
    expect(page.get_by_role("button", name="Play again")).to_be_focused()
