"""Only a town with questions pays for their style sheet."""

from play import rooms
from tests.games.town.asking.packs import SPIDER
from tests.games.town.towns import STARTER


def test_a_town_loads_the_panels_style_if_it_has_questions(client, publish):
    for town, is_loaded in ((SPIDER, True), (STARTER, False)):
        page = client.get(f"/play/{rooms.open_room(publish(town), {})}/")
        assert ("questions/panel.css" in page.text) is is_loaded
