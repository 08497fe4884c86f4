"""How a line is put together from recordings and the browser's voice."""

import pytest

from games.packs.parts import Pack, Recording
from media.voices.pieces import pieces_of, steps_of
from media.voices.sayings import saying_at

LINE, BOOT = "lines/wrong_house", "houses/boot/name"


def pack_with(*recorded):
    recordings = [
        Recording(id=f"r{n}", place=place, words=words, sound=f"{n}" * 64 + ".mp3", seconds=1)
        for n, (place, words) in enumerate(recorded)
    ]
    return Pack(game="town", recordings=recordings)


def said(pack, wording="Oh, I don't live in {house}.", name="the boot"):
    steps = steps_of(pack, LINE, wording, {"house": name}, {"house": BOOT})
    return [(step.sound[:1] or step.text, step.is_needed) for step in steps]


@pytest.mark.parametrize(
    ("wording", "words"),
    [
        ("{pet}, roll the die!", ["roll the die!"]),
        ("I sent {other} off to {house}.", ["I sent", "off to"]),
        ("{other}. 7 is {other}.5 more", ["7 is", ".5 more"]),
        ("{other}!", []),
        ("  ", []),
        ("🎩", ["🎩"]),
        ("私は{house}に住んでいます。", ["私は", "に住んでいます。"]),
    ],
)
def test_placeholders_cut_a_line_into_pieces(wording, words):
    assert [each.words for each in pieces_of(LINE, wording) if each.number is not None] == words


def test_a_name_is_one_piece_whatever_it_holds():
    assert [each.words for each in pieces_of(BOOT, "the {old} boot")] == ["the {old} boot"]


def test_no_fact_is_dropped_whichever_part_is_recorded():
    line, name = (LINE, "Oh, I don't live in"), (BOOT, "the boot")
    assert said(pack_with(line, name)) == [("0", True), ("1", False)]
    assert said(pack_with(line)) == [("0", True), ("the boot.", False)]
    assert said(pack_with(name)) == [("Oh, I don't live in ", True), ("0", False)]
    assert said(pack_with(("hints/other", "Oh, I don't live in"))) == []


def test_a_recording_of_other_words_is_outdated_and_not_played():
    pack = pack_with((LINE, "I live in"), (BOOT, "the boot"))
    assert said(pack, name="the shoe") == []
    assert saying_at(pack, BOOT, "the shoe").state == "outdated"
    assert saying_at(pack, BOOT, "The  boot.").state == "done"
    assert saying_at(pack, LINE, "I live in {house}, come in!").state == "begun"


@pytest.mark.parametrize(("recorded", "now"), [("7", "-7"), ("1.5", "15"), ("It is", "It is?")])
def test_a_sign_that_changes_the_sense_outdates_it(recorded, now):
    assert saying_at(pack_with((BOOT, recorded)), BOOT, now).state == "outdated"
