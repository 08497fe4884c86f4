"""Games of Lost Pets that are open in a browser."""

import re
from urllib.request import urlopen

import pytest

from tests.play.town.driver import Players

# Headless Chromium has no voices, so this stands where the loudspeaker would.
LISTEN = """
window.spoken = [];
speechSynthesis.getVoices = () => [{name: "Ann", lang: "en-GB", localService: true}];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = (line) => {
  if (line.text) spoken.push(line.text);
  setTimeout(() => { line.onstart?.(); line.onend?.(); }, 0);
};
"""


@pytest.fixture
def begin(site, new_page):
    """Opens a game of the starter town. `choices` are fields of the set-up's form."""

    def begin_game(size=(1024, 768), *, pets=("dog", "cat"), motion="reduce", **choices):
        with urlopen(f"{site.url}/p/lost-pets-in-pouchtown/") as pack:
            setup = re.search(r"/v/[\w-]+/", pack.read().decode())[0]
        fields = [("pets", pet) for pet in pets] + list(({"level": "medium"} | choices).items())
        page = new_page(size=size, reduced_motion=motion)
        page.add_init_script(LISTEN)
        started = page.request.post(
            f"{site.url}{setup}start/",
            data="&".join(f"{name}={value}" for name, value in fields),
            headers={"Content-Type": "application/x-www-form-urlencoded"},
        )
        return Players(page, site.data_dir, seed="playing", room=started.url)

    return begin_game
