"""`pouchtown trace`, as a real process."""

import json
import os
import subprocess
import sys
from io import StringIO

import pytest
from django.core.management import call_command

from tests.media.tracing.scenes import DARK, KEY, RED, Scene, disc

SVG = """<svg xmlns="http://www.w3.org/2000/svg" width="50mm" height="50mm" viewBox="0 0 50 50">
<path d="M5 5h40L5 35z"/></svg>"""


def test_a_bad_file_spoils_only_itself(tmp_path):
    (tmp_path / "two.jpg").write_bytes(Scene([(KEY, DARK), (disc(90, 50, 12), RED)]).jpeg())
    (tmp_path / "letter.jpg").write_bytes(b"%PDF-1.7")
    (tmp_path / "wedge.svg").write_text(SVG)
    files = ["letter.jpg", "two.jpg", "gone.jpg", "wedge.svg"]
    run = subprocess.run(
        [sys.executable, "manage.py", "trace", "--json", "--no-model"]
        + [str(tmp_path / name) for name in files],
        env={**os.environ, "POUCHTOWN_DATA_DIR": str(tmp_path / "data")},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    letter, two, gone, wedge = json.loads(run.stdout)["results"]
    assert "PDF" in letter["error"]
    assert "No such file" in gone["error"]
    assert (len(two["rings"]), two["sure"]) == (2, True)
    widths = [thing["width_mm"] for thing in (two, *two["others"], wedge)]
    assert widths == pytest.approx([90, 24, 40], rel=0.03)
    assert run.returncode == 1
    assert "4 of 4" in run.stderr
    assert "Traceback" not in run.stderr


def test_without_json_it_speaks_in_sentences(tmp_path):
    path, out = tmp_path / "ring.jpg", StringIO()
    path.write_bytes(Scene(ink=[disc(0, 0, 40).boundary.buffer(1.5)], view=150).jpeg())
    call_command("trace", path, "--drawing", stdout=out)
    assert out.getvalue() == f"{path}: An outline with 0 holes. Its true size is unknown.\n"
