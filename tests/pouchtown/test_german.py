"""Every string has its German, and a German browser gets it."""

import re

import pytest
from babel.messages.catalog import Catalog

from authoring.starters import STARTERS, add_starters, read_starter
from games.registry import GAMES
from pouchtown.catalogues import FOLDER
from pouchtown.messages import find_messages, read_catalogue, untranslated

_PLACEHOLDER = re.compile(r"%\(\w+\)[.\d]*[sdfgr]|%[sd%]|\{\w+\}|</?\w+")


@pytest.fixture(scope="module")
def found():
    return find_messages()


@pytest.fixture(scope="module")
def german():
    return read_catalogue(FOLDER / "de" / "LC_MESSAGES" / "django.po")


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
        return {published.content.language for published, _screens in page.context["packs"]}

    page = client.get("/", headers=in_german)
    assert '<html lang="de">' in page.text
    assert languages(page) == {"de"}

    page = client.get("/language/en-gb/?next=/", headers=in_german, follow=True)
    assert "What shall we play?" in page.text
    assert "de" not in languages(page)


@pytest.mark.parametrize("elsewhere", ["//example.org/", "https://example.org/", "/\\example.org"])
def test_choosing_a_language_never_leads_to_another_site(client, elsewhere):
    assert client.get("/language/de/", {"next": elsewhere}).url == "/"
