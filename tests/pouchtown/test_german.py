"""Every string has its German, and a German browser gets it."""

import json
import re

import pytest
from babel.messages.catalog import Catalog
from django.utils import translation

from authoring.registry import STUDIOS
from authoring.starters import STARTERS, add_starters, read_starter
from authoring.town.tables.files import read_file
from authoring.town.tables.new_pack import _town_for
from authoring.town.tables.reading import Wishes, read_cast
from authoring.town.tables.writing import as_csv
from games.registry import GAMES
from pouchtown import terminal
from pouchtown.catalogues import FOLDER
from pouchtown.messages import _read_catalogue, find_messages, untranslated
from tests.authoring.tab import Tab
from tests.authoring.town.editing import Page, load, starter

_PLACEHOLDER = re.compile(r"%\(\w+\)[.\d]*[sdfgr]|%[sd%]|\{\w+\}|</?\w+")


@pytest.fixture(scope="module")
def found():
    return find_messages()


@pytest.fixture(scope="module")
def german():
    return _read_catalogue(FOLDER / "de" / "LC_MESSAGES" / "django.po")


def test_every_string_has_its_german(found, german):
    assert untranslated(german, found) == [], "Run `pouchtown makemessages`, and translate these."


def test_strings_are_found_in_code_templates_plurals_and_starters(found):
    assert found.get("This door is locked")
    assert found.get("Say it again")
    assert found.get("One thing to mend first").pluralizable
    assert found.get("Off", "one switch")
    assert found.get(read_starter("town").title, "starter")


def test_a_string_that_is_missing_empty_fuzzy_or_half_plural_counts_as_untranslated():
    wanted, catalogue = Catalog(), Catalog(locale="de")
    for english in ("missing", "empty", "fuzzy", ("key", "keys"), "done"):
        wanted.add(english)
    catalogue.add("empty", "")
    catalogue.add("fuzzy", "unklar", flags=["fuzzy"])
    catalogue.add(("key", "keys"), ("Schlüssel", ""))
    catalogue.add("done", "fertig")
    assert untranslated(catalogue, wanted) == ["missing", "empty", "fuzzy", "key"]


def test_the_german_has_the_placeholders_and_tags_of_the_english(german):
    def marks(text):
        return set(_PLACEHOLDER.findall(text))

    wrong = []
    for message in (each for each in german if each.id):
        if message.pluralizable:
            allowed = marks(" ".join(message.id))
            is_right = marks(message.string[0]) <= allowed and (
                marks(message.id[1]) <= marks(message.string[1]) <= allowed
            )
        else:
            is_right = marks(message.string) == marks(message.id)
        if not is_right:
            wrong.append(message.id)
    assert wrong == []


@pytest.mark.parametrize("name", [name for name in STARTERS if name.endswith("-de")])
def test_each_starter_has_a_german_twin_with_no_problems(name):
    english, twin = read_starter(name.removesuffix("-de")), read_starter(name)
    assert twin.language == "de"
    assert twin.description != english.description
    assert GAMES[twin.game].check(twin) == []


@pytest.mark.django_db
def test_the_library_follows_the_browser_until_a_visitor_chooses(client):
    add_starters()
    in_german = {"accept-language": "de-AT,de;q=0.9,en;q=0.5"}

    def languages(page):
        return {published.content.language for published, *_ in page.context["packs"]}

    page = client.get("/", headers=in_german)
    assert '<html lang="de">' in page.text
    assert languages(page) == {"de"}

    page = client.get("/language/en-gb/?next=/", headers=in_german, follow=True)
    assert "What shall we play?" in page.text
    assert "de" not in languages(page)


@pytest.mark.parametrize("elsewhere", ["//example.org/", "https://example.org/", "/\\example.org"])
def test_choosing_a_language_never_leads_to_another_site(client, elsewhere):
    assert client.get("/language/de/", {"next": elsewhere}).url == "/"


@pytest.mark.parametrize("game", STUDIOS)
def test_an_empty_pack_starts_in_its_editors_language(editor_client, game):
    editor_client.cookies["django_language"] = "de"
    draft = Tab.on_new_pack(editor_client, game=game).draft
    assert draft["language"] == "de"
    names = [part["name"] for part in draft.get("houses", []) + draft.get("toys", [])]
    assert [name for name in names if not name.startswith(("der ", "die ", "das "))] == []


def test_a_german_cast_reads_back_from_its_table():
    town = read_starter("town-de")
    with translation.override("de"):
        read = _town_for(read_cast(read_file(as_csv(town)), Wishes()))
    assert read.language == "de"
    assert as_csv(read) == as_csv(town)


def test_a_cell_takes_back_the_decimal_comma_that_it_shows(editor_client):
    editor_client.cookies["django_language"] = "de"
    tab = Tab.on_new_pack(editor_client, starter="numbers-de")
    place = f"children/{tab.draft['children'][0]['id']}/traits/number"
    assert tab.do("set_cell", place=place, text="6,5").status_code == 200
    assert tab.draft["children"][0]["traits"]["number"] == 6.5


@pytest.mark.on_one("It is about the templates.")
def test_no_decimal_comma_gets_into_the_markup(editor_client):
    def numbers(address, language):
        response = editor_client.get(address, headers={"accept-language": language})
        assert response.status_code == 200
        return {
            (name, number)
            for tag in Page(response).tags
            for name, value in tag.items()
            if name not in ("aria-label", "title", "placeholder", "options")
            for number in re.findall(r"\d+,\d+", value or "")
        }

    town, pouch = (Tab.on_new_pack(editor_client, starter=name) for name in ("town", "pouch"))
    size = {"id": "size", "name": "size", "kind": "number"}
    hint = {"id": "small", "trait": "size", "test": "less", "values": [2.5]}
    load(town, starter(traits=[size], hints=[hint]))
    figure = pouch.draft["figures"][0]["id"]
    pages = ["hints/?open=small", "houses/?open=boot", "rules/", "keys/"]
    for address in [f"/studio/{pouch.pack.pk}/figures/?open={figure}"] + [
        f"/studio/{town.pack.pk}/{page}" for page in pages
    ]:
        assert numbers(address, "de") == numbers(address, "en"), address


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LC_ALL": "C"}, ""),
        ({"LANG": "fr_FR.UTF-8"}, ""),
        ({"LANG": "fr_FR.UTF-8", "LANGUAGE": "fr:de:en"}, "de"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "en_GB:de"}, ""),
    ],
)
def test_a_terminal_gets_the_first_language_that_we_speak(monkeypatch, variables, language):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert terminal.language() == language


def test_commands_speak_german_and_keep_their_json_keys(new_site):
    site = new_site(env={"LANGUAGE": "de"})
    assert "zwei Spiele für kleine Kinder" in site.run("--help").stdout
    assert "Keine Probleme." in site.run("checkpack", "starter:town-de").stdout
    assert "problems" in json.loads(site.run("checkpack", "starter:pouch", "--json").stdout)
