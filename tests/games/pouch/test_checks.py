from collections import Counter

from games.geometry.outline import Outline
from games.pouch.checks import check
from games.pouch.content import Figure, Pouches
from tests.games.pouch.table import STARTER

TRIANGLE = Outline(outer=[(0, 0), (40, 0), (0, 30)])


def found_with(figure):
    problems = check(Pouches(title="Mine", figures=[*STARTER.figures, figure]))
    return [(p.severity, p.place, p.message.code, p.message.values.get("other")) for p in problems]


def test_the_starter_has_no_problems_and_figures_of_a_toys_size():
    assert check(STARTER) == []
    assert all(50 <= max(o.box.width, o.box.height) <= 70.1 for o in STARTER.outlines.values())
    assert any(outline.holes for outline in STARTER.outlines.values())


def test_an_empty_pack_needs_a_title_and_figures():
    assert [problem.message.code for problem in check(Pouches())] == ["no_title", "too_few_figures"]


def test_a_blank_card_needs_an_outline_and_a_name():
    assert found_with(Figure(id="new", name=" ")) == [
        ("error", "figures/new/outline", "no_outline", None),
        ("error", "figures/new/name", "no_figure_name", None),
    ]


def test_an_outline_that_crosses_itself_is_an_error():
    bow = Outline(outer=[(0, 0), (40, 30), (40, 0), (0, 20)])
    assert found_with(Figure(id="new", name="bow", outline=bow)) == [
        ("error", "figures/new/outline", "invalid_outline", None)
    ]


def test_a_repeated_name_is_a_warning_whatever_its_case():
    assert found_with(Figure(id="new", name=" Fish", outline=TRIANGLE)) == [
        ("warning", "figures/new/name", "repeated_figure_name", "fish")
    ]


def test_a_mirrored_copy_is_nearly_identical():
    moon = Outline(outer=[(-y * 2, -x * 2) for x, y in STARTER.outlines["moon"].outer])
    banana = Figure(id="new", name="banana", outline=moon)
    [problem] = check(Pouches(title="Mine", figures=[*STARTER.figures, banana]))
    assert (problem.severity, problem.place) == ("warning", "figures/new/outline")
    assert problem.message.values == {"figures": ["moon", "new"]}


def test_each_group_of_lookalikes_gets_one_warning():
    shapes = [TRIANGLE, STARTER.outlines["moon"]] * 2 + [TRIANGLE]
    figures = [Figure(id=f"f{at}", name=f"{at}", outline=one) for at, one in enumerate(shapes)]
    problems = check(Pouches(title="Mine", figures=figures))
    groups = sorted(problem.message.values["figures"] for problem in problems)
    assert groups == [["f0", "f2", "f4"], ["f1", "f3"]]


def test_a_photo_and_a_name_are_a_finished_figure():
    photo = "0" * 64 + ".jpg"
    conker, walnut = (Figure(id=name, name=name, photo=photo) for name in ("conker", "walnut"))
    assert found_with(conker) == [("warning", "figures/conker/photo", "only_a_photo", None)]
    [problem] = check(Pouches(title="Nuts", figures=[conker, walnut]))
    assert (problem.severity, problem.message.code) == ("warning", "only_photos")


def test_only_a_figure_of_known_size_can_be_small_enough_to_choke_on():
    assert found_with(Figure(id="new", name="chip", outline=TRIANGLE)) == []
    assert found_with(Figure(id="new", name="chip", outline=TRIANGLE, true_size=True)) == [
        ("warning", "figures/new/true_size", "small_part", None)
    ]


def test_a_full_pack_has_a_short_list_of_advice_that_names_every_small_part():
    pin = Outline(outer=[(0, 0), (10, 0), (10, 4.5), (40, 4.5), (40, 5.5), (10, 5.5), (0, 10)])
    pins = [Figure(id=f"p{at}", name=f"pin {at}", outline=pin, true_size=True) for at in range(200)]
    messages = [problem.message for problem in check(Pouches(title="Pins", figures=pins))]
    codes = Counter(message.code for message in messages)
    assert codes == {"small_part": 1, "nearly_identical": 1, "too_fine": 6}
    assert messages[0].values["figures"] == [pin.id for pin in pins]


def test_a_word_alone_is_finished_only_if_she_says_so():
    wool, cork = (Figure(id=name, name=name, word_only=True) for name in ("wool", "cork"))
    assert found_with(wool) == [("warning", "figures/wool/word_only", "only_a_word", None)]
    assert [each[2] for each in found_with(Figure(id="wool", name="wool"))] == ["no_outline"]
    assert "no_figure_name" in [each[2] for each in found_with(Figure(id="x", word_only=True))]
    [problem] = check(Pouches(title="Soft", figures=[wool, cork]))
    assert (problem.severity, problem.message.code) == ("warning", "only_words")
