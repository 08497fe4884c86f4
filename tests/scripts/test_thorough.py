from tests.support.site import ROOT
from tests.support.thorough import ALL


def test_each_test_that_is_kept_for_a_thorough_run_is_still_there():
    places = [start.partition("[")[0].split("::") for start in ALL]
    code = {file: (ROOT / "tests" / file).read_text("utf-8") for file, _ in places}
    assert [(file, name) for file, name in places if f"def {name}" not in code[file]] == []
