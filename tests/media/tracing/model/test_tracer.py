"""The way through the model's process and back, with a stand-in for the model itself."""

import io
import json
import sys
from pathlib import Path

import pytest
from django.core.management import call_command
from PIL import Image, ImageDraw
from shapely import Point, Polygon, box

from media import tracing
from media.tracing import Correction, NothingFound, trace
from media.tracing.model import process, tracer
from media.tracing.model.faults import NoModel
from media.tracing.words import fallback_in_words

BODY, HANDLE = box(120, 100, 220, 200), box(220, 135, 238, 165)


def png(paint):
    image, file = Image.new("RGB", (400, 300), "white"), io.BytesIO()
    paint(ImageDraw.Draw(image))
    image.save(file, "PNG")
    return file.getvalue()


CUP = png(lambda pen: (pen.rectangle(BODY.bounds, "red"), pen.rectangle(HANDLE.bounds, "blue")))


@pytest.fixture(autouse=True)
def started(monkeypatch, tmp_path):
    """The model's processes, as they are started."""
    processes = []

    def start(weights):
        processes.append(process.ModelProcess(weights))
        return processes[-1]

    stand_in = Path(__file__).with_name("stand_in.py")
    monkeypatch.setattr(process, "_COMMAND", (sys.executable, stand_in))
    monkeypatch.setattr(process, "free_bytes", lambda: 8e9)
    monkeypatch.setattr(tracing, "model_is_installed", lambda: True)
    monkeypatch.setattr(tracer, "folder_with_weights", lambda report, patience: tmp_path)
    monkeypatch.setattr(tracer, "ModelProcess", start)
    monkeypatch.setattr(tracer, "TRACER", tracer.Tracer())
    yield processes
    tracer.TRACER.let_go()


def shape(*taps):
    traced = trace(CUP, taps=taps, model=True)
    assert (traced.tracer, traced.fallback) == ("model", None)
    return Polygon(traced.things[0].rings[0])


def test_taps_change_only_their_part_and_can_be_undone(started):
    add, remove = (Correction(229 / 400, 0.5, belongs) for belongs in (True, False))
    before, more, less = shape(), shape(add), shape(add, remove)
    assert before.symmetric_difference(BODY).area < 0.05 * BODY.area
    assert (more & HANDLE).area > 0.85 * HANDLE.area
    assert not less.contains(Point(229, 150))
    for after in (more, less):
        assert (after.symmetric_difference(before) - HANDLE.buffer(8)).area < 0.002 * BODY.area
    assert shape() == before
    assert len(started) == 1


def test_a_tap_at_the_rim_never_drops_the_whole_thing():
    add, at_the_rim = (
        Correction(229 / 400, 0.5, belongs=True),
        Correction(124 / 400, 0.5, belongs=False),
    )
    assert shape(add, at_the_rim).area > 0.9 * BODY.area


def test_the_model_is_let_go_when_idle_and_comes_back(started, settings):
    settings.MODEL_IDLE = 0.01
    before = shape()
    tracer.TRACER._timer.join(30)
    assert not started[0].is_alive()
    assert shape() == before


def test_drawings_and_calls_that_do_not_ask_for_it_never_start_the_model(started):
    drawing = png(lambda pen: pen.ellipse((80, 40, 320, 260), outline="black", width=3))
    assert trace(drawing, model=True).kind == "drawing"
    assert trace(CUP).tracer == "edges"
    assert started == []


@pytest.mark.parametrize(
    ("name", "value", "code"),
    [
        ("free_bytes", lambda: 5e8, "model_memory"),
        ("_COMMAND", (sys.executable, "-c", "import os; os.kill(os.getpid(), 9)"), "model_memory"),
        ("_COMMAND", (sys.executable, "-c", "raise ImportError"), "model_failed"),
    ],
)
def test_without_the_model_edges_trace_it_and_say_why(monkeypatch, name, value, code):
    monkeypatch.setattr(process, name, value)
    traced = trace(CUP, model=True)
    assert (traced.tracer, traced.fallback.code) == ("edges", code)
    assert traced.things == trace(CUP).things
    assert "traced the simple way" in fallback_in_words(traced.fallback)


def test_a_missing_network_is_tried_once_and_named_for_each_photo(monkeypatch, tmp_path, capsys):
    tries = []

    def offline(report, patience):
        tries.append(patience)
        raise NoModel("model_offline")

    monkeypatch.setattr(tracer, "folder_with_weights", offline)
    with pytest.raises(NothingFound) as nothing:
        trace(png(lambda pen: None), model=True)
    assert nothing.value.fallback.code == "model_offline"

    (photo := tmp_path / "cup.png").write_bytes(CUP)
    call_command("trace", photo, "--json")
    assert "internet" in json.loads(capsys.readouterr().out)["results"][0]["fallback"]
    call_command("trace", photo, "--json", "--no-model")
    assert "fallback" not in json.loads(capsys.readouterr().out)["results"][0]
    assert len(tries) == 1
