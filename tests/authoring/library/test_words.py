import pytest
from hypothesis import given
from hypothesis import strategies as st

from authoring.library.words import findable_in, sought_in


@pytest.mark.parametrize(
    ("text", "query"),
    [
        ("Große Tiere", "GROSSE"),
        ("GROẞE STRASSE", "straß große"),
        ("Bär", "bar"),
        ("Bär", "baer"),
        ("Ba\u0308r", "BÄR"),
        ("l’École d'été", "ecole ete"),
        ("Ada’s T-Rex", "adas trex"),
        ("Smørrebrød Łódź Œuf", "smorre lodz oeuf"),
        ("İSTANBUL IŞIK", "istanbul ışık"),
        ("Ο κόσμος", "ΚΟΣΜΟΣ"),
        ("ΚΟΣΜΟΣ", "κός"),
        ("Ёжик", "ежи"),
        ("المَدْرَسَة", "مدرسه"),
        ("أرنـــب ١٢", "ارنب 12"),
        ("שָׁלוֹם", "שלום"),
        ("森林里的小动物", "动物"),
        ("森林里的小动物", "林"),
        ("ﾈｺとイヌ", "ねこ"),
        ("동물친구들", "친구"),
        ("สัตว์เลี้ยง", "เลี้ยง"),
        ("हिन्दी किताबें", "किताब"),
        ("ＡＢＣ动物🐶", "abc 🐶"),
        ("Donaudampfschifffahrtsgesellschaft", "donaudampfschifffahrtsgesellschaft"),
    ],
)
def test_a_text_is_found_however_it_is_typed(text, query):
    assert set() < sought_in(query) <= findable_in(text)


@pytest.mark.parametrize(
    ("text", "query"),
    [("pine cone", "one"), ("cat", "cats"), ("cat", "cat dog"), ("物动", "动物"), ("काम", "कम")],
)
def test_other_words_and_the_middle_of_one_find_nothing(text, query):
    assert not sought_in(query) <= findable_in(text)


@given(st.text(max_size=60))
def test_any_text_finds_itself_by_terms_that_fit_the_index(text):
    found = findable_in(text)
    assert sought_in(text) <= found
    assert all(0 < len(term) <= 40 and term.split() == [term] for term in found)
    assert "\0" not in "".join(found)
