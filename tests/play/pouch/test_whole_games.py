import re

from playwright.sync_api import expect

from tests.play.pouch import driver

# Headless Chromium has no voices, so this stands where the loudspeaker would.
LISTEN = """
window.said = [];
speechSynthesis.getVoices = () => [{name: "Ann", lang: "en-GB", localService: true}];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = (line) => {
  if (line.text) said.push(line.text);
  setTimeout(() => { line.onstart?.(); line.onend?.(); }, 0);
};
"""
ENDING = """() => document.getAnimations()
  .filter((each) => each.effect.getTiming().iterations !== Infinity)
  .filter((each) => !each.transitionProperty).length"""


def rows(page):
    return [row.locator(".won").count() for row in page.locator(".row").all()]


def test_two_children_practise_and_play_to_the_party_and_again(open_pack):
    page = open_pack(size=(360, 640))
    page.add_init_script(LISTEN)
    driver.start(page, pets=["dog", "cat"], figures=["fish", "key", "cup"], practise="on")

    driver.tap(page, "[aria-label=key]")
    assert driver.card_name(page) == "key"
    assert driver.is_like_the_card(page)
    driver.tap(page, ".begin")
    driver.tap(page, ".youngest button:has-text('Cat')")

    missed = driver.card_name(page)
    driver.find(page, right=False)
    said = page.evaluate("said")
    assert said[said.index("Cat, find this one!") + 1] == missed
    expect(page.locator(".open .is-same:visible, .is-next .is-different:visible")).to_have_count(2)
    expect(page.locator(":is(.pile, feel-pouch) > .glove:visible")).to_have_count(2)
    driver.tap(page, ".open")
    expect(page.locator(".caption")).to_contain_text("Good try, Cat!")
    expect(page.locator(".laid .sign-kind")).to_be_visible()
    expect(page.locator(".laid.is-wrong .wooden")).to_be_visible()
    assert page.evaluate(ENDING) > 0
    page.reload()
    assert page.evaluate(ENDING) == 0, "a reload acts nothing out again"
    expect(page.locator(".glove:visible")).to_have_count(1)

    assert sorted(driver.finish(page)) == ["cup", "fish", "key"]
    assert rows(page) == [2, 1]
    expect(page.locator(".caption")).to_have_text("Dog has the longest row. Hooray!")

    page.get_by_role("button", name="Play again").click()
    expect(page.locator(".scene")).to_have_attribute("data-phase", "practice")
    assert rows(page) == [0, 0]
    # The hand teaches the first game only.
    expect(page.locator(".glove:visible")).to_have_count(0)


def test_a_reload_and_a_restarted_server_lose_nothing(site, begin):
    page = begin("level=little&pets=frog&rounds=2", size=(640, 360))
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
    assert rows(page) == [2]


def test_a_whole_game_can_be_played_by_keyboard_and_the_focus_is_never_lost(begin):
    page = begin("level=easy&pets=pig&pets=cat&rounds=1&practise=on", size=(640, 360))

    def press(*keys, lands_on):
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator(lands_on).first).to_be_focused()

    press(lands_on="button.place")
    press("Enter", lands_on="feel-pouch")
    press("Tab", "Tab", "Enter", lands_on=".youngest button")
    press("Enter", lands_on="button.place")
    for last in ("button.place", ".again button"):
        press("Enter", lands_on="feel-pouch")
        press(*["ArrowUp"] * 11, lands_on="feel-pouch[data-felt]")
        press("Tab", "Tab", "Enter", lands_on=".go-on")
        press("Enter", lands_on=last)


def test_an_adult_sets_up_in_one_tap_helps_skips_and_prints_one_page(open_pack):
    page = open_pack(reduced_motion="reduce")
    page.add_init_script(LISTEN)
    page.get_by_role("link", name="Play", exact=True).click()
    page.click(".grown-ups > summary")
    page.get_by_role("button", name="one child and an adult").click()
    ticked = page.locator(".chosen-figures label:has(:checked)")
    expect(ticked).to_have_text(["fish", "star", "moon"])
    for name in ("key", "fish", "cup"):
        page.get_by_role("checkbox", name=name, exact=True).check()
    expect(ticked).to_have_text(["fish", "key", "cup"])
    page.check("[name=cue][value=word]")
    page.get_by_role("button", name="Start with these choices").click()

    def adult(button):
        page.get_by_role("button", name="Pause").click()
        page.locator("adult-moves details").evaluate("(fold) => fold.open = true")
        with page.expect_response(lambda answer: answer.status == 200 and "/move/" in answer.url):
            page.get_by_role("button", name=button).click()
        expect(page.locator("game-table[aria-busy]")).to_have_count(0)

    picture = page.locator(".pile .figure-shape")
    expect(page.locator(".listen")).to_be_visible()
    expect(picture).to_be_hidden()
    expect(page.locator(".glove:visible, .row")).to_have_count(0)
    names = [driver.card_name(page)]
    adult("Help")
    expect(picture).to_be_visible()
    adult("Help")
    expect(page.locator("button.place")).to_have_count(1)
    for step in ("button.place", ".open", ".go-on"):
        driver.tap(page, step)

    names.append(driver.card_name(page))
    page.get_by_role("button", name="Pause").click()
    page.get_by_role("button", name="Sound off").click()
    page.get_by_role("button", name="Carry on").click()
    adult("Skip")
    # With the sound off, the picture stands in for the word.
    expect(picture).to_be_visible()
    names += driver.finish(page)
    assert sorted(names) == ["cup", "fish", "key"]

    assert len(re.findall(rb"/Type /Page\b", page.pdf())) == 1
    page.emulate_media(media="print")
    assert re.search(
        rf"Name\s+Date\s+\d+ \w+ 20\d\d.*{names[0]}\s+Helped\s+\d+ s\s+"
        rf"{names[1]}\s+Missed \(skipped\)\s+0 s\s+{names[2]}\s+Found alone\s+\d+ s",
        page.inner_text("body"),
        re.DOTALL,
    )
    expect(page.locator("button:visible")).to_have_count(0)
