"""The radio's queue in a browser, on a page of lines alone. Headless Chromium has no voices, so a
stand-in lists some and notes what it is given. The clock is the test's."""

import json
from html import escape

import pytest
from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from playwright.sync_api import expect

from media.voices.mp3s import prepare
from tests.media.voices.sounds import voice, wav

VOICES = """
window.said = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [["Ann", "en-GB"], ["Bells", "en-GB"], ["Tom", "en_GB"]]
  .map(([name, lang]) => ({ name, lang, localService: true }));
speechSynthesis.speak = (line) => {
  if (!line.text) return;
  said.push([line.text, line.voice.name, line.pitch]);
  if (line.text !== "stalls") queueMicrotask(line.onend);
};
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  return play.call(this).then(() => said.push([this.src.split("/").pop()]));
};
document.addEventListener("radio-nudge", () => said.push(["(nudged)"]));
"""


@pytest.fixture
def table(new_page, settings):
    settings.DEBUG = True  # Static files have plain addresses then.
    page, mp3 = new_page(), prepare(wav(voice(0.15))).mp3

    def open_with(*lines, marks=""):
        html = f"""<meta charset="utf-8"><div class="table" {marks}>{"".join(lines)}</div>
          <button data-repeat>Again</button>
          {render_to_string("play/_voice.html", {"spoken_language": "en-gb"})}
          <script type="module" src="/static/play/radio-voice.js"></script>"""

        def answer(route):
            path = route.request.url.split("/", 3)[3]
            if path.startswith("static/"):
                route.fulfill(path=finders.find(path.removeprefix("static/")))
            elif path.endswith(".mp3"):
                route.fulfill(
                    status=404 if "lost" in path else 200, body=mp3 * ("lost" not in path)
                )
            else:
                route.fulfill(body=html, content_type="text/html")

        page.route("**", answer)
        page.add_init_script(VOICES)
        page.clock.install(time=0)
        page.clock.pause_at(1)
        page.goto("http://localhost/")
        return page

    return open_with


def line(text, marks="", steps=None):
    steps = f'data-steps="{escape(json.dumps(steps))}"' if steps else ""
    return f"<p data-line {marks} {steps}>{text}</p>"


def heard(page):
    expect(page.locator("body.speaking")).to_have_count(0)
    return [each[0] for each in page.evaluate("said.splice(0)")]


def test_recordings_come_first_and_no_language_gets_another_s_voice(table):
    own, name = {"text": "I live in", "needed": True}, {"text": "the boot", "url": "boot.mp3"}
    page = table(
        line("mixed", steps=[own, name]),
        line("lost", steps=[{"text": "lost", "url": "lost.mp3", "needed": True}]),
        line("un chapeau", "lang=fr"),
        line("name alone", "lang=fr", [own, name]),
        line("recorded", "lang=fr", [own | {"url": "french.mp3"}]),
        line("aside", "data-aside"),
    )
    page.click("[data-repeat]")
    assert heard(page) == ["I live in", "boot.mp3", "lost", "french.mp3"]
    expect(page.locator("voice-notice p")).to_contain_text("no voice for French")
    page.reload()
    page.click("[data-repeat]")
    assert len(heard(page)) == 4
    expect(page.locator("voice-notice p")).to_have_count(0)


EFFECTS = """async () => {
  const { SCORES } = await import("/static/media/sound/scores.js");
  const { Instruments } = await import("/static/media/sound/instruments.js");
  return Promise.all(Object.entries(SCORES).map(async ([name, score]) => {
    const audio = new OfflineAudioContext(1, 56000, 16000);
    score(new Instruments(audio.destination, 0));
    const samples = (await audio.startRendering()).getChannelData(0).map(Math.abs);
    return [name, samples.reduce((a, b) => Math.max(a, b)), samples.at(-1)];
  }));
}"""


def test_every_effect_can_be_heard_is_soft_and_ends(table):
    effects = table().evaluate(EFFECTS)
    assert {"die", "key", "fairy", "win"} < {name for name, _, _ in effects}
    assert [name for name, peak, last in effects if not (0.05 < peak < 0.5 and last == 0)] == []


def test_characters_differ_a_stall_ends_and_nudges_grow_rarer(table):
    speakers = ["radio", "fairy", "goblin", 0, 1, 2]
    lines = [line("hello", f"data-fresh data-speaker={each}") for each in speakers]
    page = table(line("stalls", "data-fresh"), *lines, line("try this", "data-nudge"))
    assert len(page.evaluate("said")) == 1
    page.clock.run_for(4100)
    expect(page.locator("body.speaking")).to_have_count(0)
    sounds = {(name, pitch) for text, name, pitch in page.evaluate("said.splice(0).slice(1)")}
    assert len(sounds) == len(speakers)
    assert {name for name, _ in sounds} == {"Ann", "Tom"}

    nudge = ["(nudged)", "try this"]
    for seconds, expected in [(11, []), (2, nudge), (22, []), (3, nudge)]:
        page.clock.run_for(seconds * 1000)
        assert heard(page) == expected
    page.evaluate("() => { document.querySelector('.table > *').dataset.noPrompts = ''; }")
    page.clock.run_for(300_000)
    assert heard(page) == []
    page.evaluate("() => document.dispatchEvent(new Event('adult-help'))")
    assert heard(page) == nudge
