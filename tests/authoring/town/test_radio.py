import pytest

from authoring.town.line_examples import example_lines
from games.packs import limits
from games.town import script
from games.town.content import Town
from tests.authoring.town.editing import Page, codes, edit, load, refusal, starter

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")


def worded(code, *texts, **changes):
    wordings = [{"id": f"w{n}", "text": text} for n, text in enumerate(texts)]
    return starter(changes, lines=[{"id": code, "wordings": wordings}])


def test_her_first_wording_starts_from_the_products_and_the_last_takes_the_line_along(town_tab):
    [line] = edit(town_tab, "add_wording", line="gives_key")[0].lines
    assert [each.text for each in line.wordings] == ["Here is the key to {house}."]

    after, _ = edit(town_tab, "delete_wording", line="gives_key", wording=line.wordings[0].id)

    assert after.lines == []


def test_in_a_french_pack_no_english_becomes_hers(town_tab):
    load(town_tab, starter({"language": "fr"}))

    after, _ = edit(town_tab, "add_wording", line="gives_key")

    assert script.wordings(after, "gives_key") == {}
    after, _ = edit(town_tab, "type_all_lines")
    page = Page(town_tab.open("radio", view="typing"))
    assert len(after.lines) == len(script.untyped_lines(after)) == len(script.codes_of(after))
    assert all(
        page.has_field(f"lines/{e.id}/wordings/{e.wordings[0].id}/text") for e in after.lines
    )


def test_a_picture_is_chosen_and_the_line_goes_back_to_the_usual(town_tab):
    after, _ = edit(town_tab, "set_line_picture", line="won", picture="stickers/apple")

    assert [each.drawing for each in example_lines(after, "won")[0].pictures] == ["stickers/apple"]
    assert edit(town_tab, "reset_line", line="won")[0].lines == []


def test_what_is_no_line_no_picture_or_too_much_is_refused(town_tab):
    load(town_tab, worded("gives_key", "x" * limits.MAX_LINE, *["{house}"] * 9))

    assert "no longer" in refusal(town_tab, "add_wording", line="hint")
    assert "no longer" in refusal(
        town_tab, "set_line_picture", line="won", picture="a" * 64 + ".jpg"
    )
    assert "no longer" in refusal(town_tab, "mend_placeholders", place="title")
    assert "10 wordings" in refusal(town_tab, "add_wording", line="gives_key")
    place = "lines/gives_key/wordings/w0/text"
    assert "300 letters" in refusal(town_tab, "add_dropped_facts", place=place)


def test_the_mends_keep_her_words(town_tab):
    load(town_tab, worded("advice_key", "Psst, {othr} knows!"))
    place = "lines/advice_key/wordings/w0/text"

    edit(town_tab, "mend_placeholders", place=place)
    after, _ = edit(town_tab, "add_dropped_facts", place=place)

    [words] = script.wordings(after, "advice_key").values()
    assert words == "Psst, {other} knows! {other} has the key to {house}."
    assert codes(after) == []


def test_the_preview_has_each_wording_with_example_names_as_text(town_tab):
    load(town_tab, worded("gives_toy", "<b>{child}</b> gives!", "Take it, says {child}."))

    text = town_tab.open("radio", open="gives_toy").text

    assert "&lt;b&gt;Bo&lt;/b&gt; gives!" in text
    assert "Take it, says Bo." in text
    assert "<b>Bo" not in text


@pytest.mark.parametrize("town", [starter, Town])
def test_every_line_has_an_example_even_in_an_empty_town(town):
    content = town()
    for code in script.CODES:
        [line] = example_lines(content, code)
        assert line.text, code
        assert "{" not in line.text, code
        assert line.values.keys() >= set(script.SLOTS[code].needed)


@pytest.mark.parametrize(
    ("language", "typed", "mended"),
    [
        ("en", "{owner} has a cap.", "Your owner has a cap."),
        ("en", "A cap, {huose} {pet}!", "A cap!"),
        ("fr", "Une casquette, {pet}.", "Une casquette."),
    ],
)
def test_the_mend_of_an_unknown_placeholder_leaves_a_sentence(town_tab, language, typed, mended):
    place = "hints/hat-is-cap/text"
    load(town_tab, starter({place: typed, "hint_language": language}))
    assert f"Say “{mended}”" in town_tab.open("hints").text
    after, _ = edit(town_tab, "mend_placeholders", place=place)
    assert after.hint["hat-is-cap"].text == mended
