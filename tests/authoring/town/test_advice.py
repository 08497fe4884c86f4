import ast
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from authoring.review import review
from authoring.town.advice import _EXPLAINERS
from games.town import checks
from tests.authoring.town.editing import Page, edit, load, starter
from tests.authoring.town.faults import FAULTS

pytestmark = pytest.mark.on_one("It is about what is in a draft, not about how that is stored.")

#: Only the editor knows what to type or tick for these.
HERS_TO_MEND = {
    "same_child_name",
    "same_house_name",
    "trait_without_name",
    "riddle_without_words",
    "hint_about_nobody",
    "no_right_answer",
    "no_cast",
}
QUOTE_PLACEHOLDERS = {"unknown_placeholder", "broken_placeholder", "line_drops_fact"}


def texts_in(node):
    return {n.value for n in ast.walk(node) if isinstance(n, ast.Constant)}


def codes_in_the_checks():
    """The second argument of each `error` and `warning`, through a variable if need be."""
    found = set()
    for file in Path(checks.__file__).parent.glob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text())))
        for call in nodes:
            if isinstance(call, ast.Call) and ast.unparse(call.func) in ("error", "warning"):
                code = call.args[1]
                sources = [
                    node.value
                    for node in nodes
                    if isinstance(node, ast.Assign)
                    and ast.unparse(node.targets[0]) == ast.unparse(code)
                ]
                texts = set().union(*map(texts_in, sources or [code]))
                assert texts, f"No code can be read from {ast.unparse(call)}"
                found |= texts
    return found


def first(content, code):
    return next(finding for finding in review(content) if finding.problem.message.code == code)


def test_every_code_of_the_checks_has_words_and_an_example():
    assert codes_in_the_checks() == _EXPLAINERS.keys() == FAULTS.keys()


@pytest.mark.parametrize(
    ("code", "number"), [(code, n) for code, towns in FAULTS.items() for n in range(len(towns))]
)
def test_a_problem_has_words_a_field_and_a_mend_that_mends_it(town_tab, code, number):
    content = FAULTS[code][number]
    load(town_tab, content)
    finding = first(content, code)
    spot, mend = finding.spot, finding.advice.mend

    assert finding.advice.title.endswith(".")
    assert not set(finding.sentence) & set("%_" if code in QUOTE_PLACEHOLDERS else "%_{")
    page = Page(town_tab.open(spot.part, open=spot.open_id, **spot.query))
    # The page lists no line that the radio doesn't know.
    assert page.has_field(finding.problem.place) or code == "unknown_line"
    assert mend or code in HERS_TO_MEND
    if mend:
        town_tab.open("rules")
        mended, _notice = edit(town_tab, mend.operation, **mend.fields)
        assert finding.problem not in checks.check(mended)


@pytest.mark.parametrize(
    ("number", "title", "label"),
    [
        (0, "No hint tells Dev from Ada.", "Switch on “Your owner's hair is not short and flat”"),
        (1, "No hint tells Dev from Ada.", "Add “Your owner's hair is not short and flat”"),
        (2, "No hint tells Hana from Cleo.", "Give Hana a hat"),
    ],
)
def test_twins_are_named_and_shown_with_the_smallest_mend(town_tab, number, title, label):
    load(town_tab, FAULTS["twins"][number])
    advice = first(FAULTS["twins"][number], "twins").advice

    assert advice.title == title
    assert advice.picture.count("<svg") == 2
    assert advice.mend.label == label
    assert advice.detail.endswith("Give one of them a hat?") == label.endswith("a hat")
    edit(town_tab, advice.mend.operation, **advice.mend.fields)


def test_a_stranded_house_is_joined_to_the_nearest(town_tab):
    content = starter(
        houses=[{"id": "x", "name": "Gran’s", "feature": "tent", "at": {"x": 6, "y": 3}}]
    )
    load(town_tab, content)
    advice = first(content, "unreachable_house").advice

    assert (advice.title, advice.mend.label) == (
        "No pet can get to Gran’s.",
        "Join it to the snail",
    )
    assert checks.check(edit(town_tab, advice.mend.operation, **advice.mend.fields)[0]) == []


def test_checkpack_prints_the_studios_words(tmp_path, capsys):
    (tmp_path / "pack.json").write_text(FAULTS["only_by_bridge"][0].model_dump_json())

    with pytest.raises(CommandError):
        call_command("checkpack", str(tmp_path / "pack.json"))

    assert "The only way to the toadstool is over the bridge." in capsys.readouterr().out
