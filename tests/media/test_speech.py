"""A town's own script, as the radio says it."""

from games.messages import message
from games.town import script
from games.town.content import Town
from games.town.game import GAME
from games.town.slips import dropped, first_slip
from media.town.line_groups import GROUPS, PLACEHOLDER_NAMES
from media.town.radio_lines import LINES, usual_words
from media.town.speech import line_for
from play.town.guide import guide
from tests.games.random_games import played
from tests.games.town.towns import STARTER, edited

KEY = message("gives_key", child="bo", house="boot")
CAP = message("hint", child="esi", hint="hat-is-cap")


def with_line(code, *texts, **more):
    wordings = [{"id": f"w{n}", "text": text} for n, text in enumerate(texts)]
    return edited({"lines": [{"id": code, "wordings": wordings, **more}]})


def test_every_line_has_placeholders_and_one_group():
    assert LINES.keys() == script.SLOTS.keys()
    assert sorted(code for group in GROUPS for code in group.codes) == sorted(script.CODES)
    assert {name for s in script.SLOTS.values() for name in s.offered} == PLACEHOLDER_NAMES.keys()


def test_the_products_own_wordings_pass_the_checks():
    for code in script.CODES:
        words, slots = usual_words(code), script.SLOTS[code]
        assert (first_slip(words, slots), dropped(words, slots)) == (None, []), code


def test_the_usual_line_says_where_its_words_and_names_are_kept():
    line = line_for(STARTER, KEY, "dog")
    assert (line.text, line.language) == ("Here is the key to the boot.", "")
    assert (line.source, line.speaker) == ("lines/gives_key", "children/bo")
    assert line.named == {"house": "houses/boot/name"}


def test_her_wordings_take_turns_and_blank_ones_are_passed_over():
    town = with_line("gives_key", "{house} is yours!", " ", "{child} has a key to {house}.")
    lines = [line_for(town, KEY, "dog", take) for take in (4, 5, 6)]
    assert [line.text for line in lines[:2]] == ["The boot is yours!", "Bo has a key to the boot."]
    assert lines[2] == lines[0]
    assert (lines[1].source, lines[1].language) == ("lines/gives_key/wordings/w2", "en")


def test_a_wording_cannot_reach_what_its_line_does_not_offer():
    town = with_line("ask_first", "{house} {owner}")
    said = message("ask_first", child="bo", house="boot", owner="esi")
    assert line_for(town, said, "dog").text == "{house} {owner}"


def test_her_picture_leaves_the_facts_in_sight():
    town = with_line("gives_key", picture="stickers/apple")
    own, child, key = line_for(town, KEY, "dog").pictures
    assert (own.drawing, child.child, key.key.id) == ("stickers/apple", "bo", "boot")


def test_a_french_voice_is_never_given_an_english_sentence():
    french = {"hint_language": "fr", "hint_voice": "Amélie"}
    town = edited(french | {"hints/hat-is-cap/text": "Une casquette !"})
    typed, untyped = line_for(town, CAP, "dog"), line_for(edited(french), CAP, "dog")
    assert (typed.text, typed.language, typed.voice) == ("Une casquette !", "fr", "Amélie")
    assert untyped.text == "Your owner wears a cap."
    assert (untyped.language[:2], untyped.voice) == ("en", "")
    assert (line_for(town, KEY, "dog").language, line_for(town, KEY, "dog").voice) == ("", "")


def test_in_real_games_each_placeholder_is_filled_and_repeat_says_the_same():
    heard = set()
    for game in (played("town", number) for number in range(12)):
        for step in game.allowed:
            before, after = (GAME.see(game.content, s, 0) for s in (step.before, step.after))
            if len(after.just_said) < len(after.said):
                assert after.take == before.take
            step_ahead = guide(game.content, after)
            for said in filter(
                None, [*after.just_said, step_ahead.suggestion, step_ahead.question]
            ):
                words = " ".join(f"{{{name}}}" for name in script.SLOTS[said.code].offered)
                own = {"id": said.code, "wordings": [{"id": "w", "text": words}]}
                if said.code not in heard and said.code != "hint":
                    town = Town.model_validate(game.content.model_dump() | {"lines": [own]})
                    filled = line_for(town, said, "dog").values
                    assert filled.keys() == set(script.SLOTS[said.code].offered), said
                heard.add(said.code)
    assert len(heard) > 35
