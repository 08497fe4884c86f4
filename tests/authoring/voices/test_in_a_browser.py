"""From the microphone to the children's ears, with a real recorder, job and audio element."""

from playwright.sync_api import expect

from tests.support.intercepting import intercept

# The shared browser has no microphone, so a tone stands in for one. The recorder is real.
MICROPHONE = """
navigator.mediaDevices.getUserMedia = async () => {
  const audio = new AudioContext();
  const tone = new OscillatorNode(audio, { frequency: 300 });
  const microphone = tone.connect(new MediaStreamAudioDestinationNode(audio));
  tone.start();
  return microphone.stream;
};
const play = HTMLMediaElement.prototype.play;
HTMLMediaElement.prototype.play = function () {
  this.onended = () => { document.body.dataset.heard = this.src; };
  return play.call(this);
};
"""


def speak_up(page):
    expect(page.locator("voice-recorder")).to_have_attribute("data-stage", "recording")
    page.wait_for_timeout(700)


def test_takes_outlast_a_lost_network_and_a_reload_and_are_played(studio_page):
    page = studio_page
    page.add_init_script(MICROPHONE)
    page.locator("button[name=starter][value=pouch]").first.click()
    page.get_by_role("link", name="Voices").click()
    intercept(page, "**/recordings/upload*", lambda route: route.abort())

    page.get_by_role("button", name="Record the next").click()
    expect(page.locator("voice-recorder")).to_have_attribute("data-stage", "ready")
    page.get_by_role("button", name="Start recording").click()
    speak_up(page)
    assert page.locator("meter").evaluate("(meter) => meter.value") > 0.5
    page.get_by_role("button", name="Keep it and record the next").click()
    expect(page.locator("[data-words]")).to_have_text(
        page.locator(".sayings p").nth(1).inner_text()
    )
    speak_up(page)
    page.get_by_role("button", name="Done").click()
    expect(page.locator(".voice-news", has_text="Not saved yet")).to_have_count(2)

    page.on("dialog", lambda warning: warning.accept())
    page.reload()
    page.unroute("**/recordings/upload*")
    expect(page.locator("[data-standing=done]")).to_have_count(2, timeout=60_000)
    page.locator("[data-standing=done] [data-hear]").first.click()
    expect(page.locator("body[data-heard$='.mp3']")).to_be_attached()
