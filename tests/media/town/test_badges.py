"""What badges and hints say of the editor's own traits."""

import random
import re

import pytest

from games.town.content import Hint, Town
from games.town.hints import true_of
from games.town.usual_hints import usual_hints
from media.town import badges
from media.town.colours import PAINTS
from media.town.dolls import doll_of
from media.town.words import default_text
from tests.authoring.town.tables.casts import imported
from tests.media.town.test_dolls import draw, hint_picture

NOTHING = ["none", "No", "nothing", "-", "no pet"]


def pets(words, held):
    choices = [{"id": f"c{n}", "name": word} for n, word in enumerate(words)]
    children = [
        {"id": f"k{n}", "traits": {"pet": f"c{words.index(word)}"} if word else {}}
        for n, word in enumerate(held)
    ]
    trait = {"id": "pet", "name": "pet", "kind": "choice", "choices": choices}
    return Town(traits=[trait], children=children)


def test_a_hint_s_words_are_true_of_exactly_those_who_pass_its_test():
    rng, heard = random.Random(4), set()
    for _ in range(80):
        words = rng.sample([*NOTHING, "cat", "dog", "fish"], rng.randint(1, 6))
        held = rng.choices([*words, ""], k=6)
        town = pets(words, held)
        own = [
            Hint(id="h", trait="pet", test=test, values=[value])
            for value in town.traits[0].values
            for test in ("is", "is_not")
        ]
        for hint in (*usual_hints(town).values(), *own):
            text = default_text(town, hint)
            if having := re.fullmatch(r"Your owner has (a|no) pet\.", text):
                fit = [(word not in ("", *NOTHING)) == (having[1] == "a") for word in held]
            else:
                denied, pet = re.fullmatch(r"Your owner's pet is (not )?a (\w+)\.", text).groups()
                fit = [(word == pet) != bool(denied) for word in held]
            assert true_of(town, hint) == [f"k{n}" for n in range(6) if fit[n]], (text, held)
            heard.add(text)
    assert len(heard) == 8


def test_beside_yes_a_no_is_an_answer_like_any_other():
    town = pets(["yes", "no", "maybe"], ["no", "", "maybe"])
    hint = Hint(id="h", trait="pet", values=["c1"])
    assert (default_text(town, hint), true_of(town, hint)) == ("Your owner's pet is no.", ["k0"])


def test_no_pet_has_no_badge_and_its_hint_crosses_the_pets_out():
    town = pets(["none", "cat"], ["none", "cat"])
    assert draw("{% card child %}", child=doll_of(town, "k0"))[1] == []
    assert hint_picture(town, trait="pet", values=["c0"]) == (["no"], ["cat"])


@pytest.mark.parametrize("traits", [3, 6, 9])
def test_a_trait_has_one_place_and_the_doll_one_size_on_all_cards(traits):
    rng = random.Random(traits)
    kinds = [["x", ""], ["ox", "elephant", ""], ["7", "12000"]]
    rows = [["name", *(f"thing {chr(97 + n)}" for n in range(traits))]]
    rows += [[f"Kid {k}", *(rng.choice(kinds[n % 3]) for n in range(traits))] for k in "ABCDEFGH"]
    town = imported("\n".join(map(",".join, rows)))
    faces = [badges.arrange(doll_of(town, child)) for child in town.child]
    assert len({(face.figure, face.height) for face in faces}) == 1
    places = {(b.shows.trait, b.x, b.y) for face in faces for b in face.badges if b.kind == "own"}
    assert len(places) == traits


def test_a_badge_says_which_trait_it_is_about():
    town = imported(
        "name,eye_color,sex,nose,best_colour,left_handed,shoes\n"
        "Ada,blue,F,small,red,x,31\nBo,brown,M,big,green,,33"
    )
    ada = doll_of(town, town.children[0].id)
    assert [(b.picture, b.paint, b.caption, b.text) for b in ada.badges] == [
        ("signs/eye", PAINTS["blue"], "", ""),
        ("signs/girl", None, "", ""),
        ("signs/nose", None, "", ""),
        ("", PAINTS["red"], "", "best colour"),
        ("signs/left-hand", None, "", ""),
        ("", None, "shoes", "31"),
    ]
    assert ada.badges[2].is_small
    eyes = town.traits[0]
    assert hint_picture(town, trait=eyes.id, values=[eyes.values[0]])[0][0] == "eye-tinted"
