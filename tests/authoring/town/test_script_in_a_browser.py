from playwright.sync_api import expect

from tests.authoring.pages import new_pack, open_part, settled
from tests.authoring.town.driver import follow, press

VOICES = """() => {
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [["Ann", "en-GB"], ["Luc", "fr-FR"], ["Zoé", "fr-CA"]]
    .map(([name, lang]) => ({ name, lang, localService: true }));
  speechSynthesis.speak = (line) => { if (line.text) window.said = [line.text, line.voice.name]; };
}"""


def test_she_builds_a_hint_types_it_in_french_and_rewords_the_radio(studio_page):
    page = studio_page
    new_pack(page, starter="town")
    page.evaluate(VOICES)
    open_part(page, "Hints")
    follow(page, "Your owner has no hat.")
    page.get_by_label("Trait", exact=True).select_option(label="hair colour")
    page.get_by_label("Test", exact=True).select_option(label="is not")
    settled(page)
    page.get_by_label("Value", exact=True).select_option(label="red")
    expect(page.locator(".cards .ruled-out")).to_have_text(["Finn", "Juno"])

    page.get_by_text("Language and voice").click()
    page.get_by_label("Language of the hints").select_option("fr")
    voices = page.get_by_label("Voice of the hints")
    expect(voices.locator("option")).to_have_text(["Each device’s own choice", "Luc", "Zoé"])
    voices.select_option(label="Zoé")
    page.get_by_label("Your owner wears glasses.").click()
    page.keyboard.type("Oui.\nNon.")
    expect(page.locator(".bubble")).to_have_text("Non.")
    press(page, "Listen", within=".preview")
    assert page.wait_for_function("() => window.said").json_value() == ["Non.", "Zoé"]

    open_part(page, "Radio")
    follow(page, "Giving")
    follow(page, "Here is the key")
    press(page, "Use my own words")
    page.get_by_label("What the children hear").fill("{huose} is yours, says")
    page.get_by_role("button", name="the child who speaks").click()
    press(page, "Change it to {house}")
    expect(page.locator(".bubble")).to_have_text("The teapot is yours, says Bo")
