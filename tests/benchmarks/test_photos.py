"""The benchmark of real photos scores what it is given, and says when it has nothing."""

import numpy as np
import pytest
import shapely
from PIL import Image

from benchmarks.figures import LeftOut
from benchmarks.registry import BENCHMARKS
from tests.media.tracing.scenes import DARK, KEY, Scene, disc


def test_a_right_and_a_wrong_mask_are_scored_so(tmp_path, monkeypatch):
    monkeypatch.setenv("POUCHTOWN_BENCH_PHOTOS", str(tmp_path))
    with pytest.raises(LeftOut, match="POUCHTOWN_BENCH_PHOTOS"):
        BENCHMARKS["photos"].measure()

    scene = Scene([(KEY, DARK)])
    ys, xs = np.indices(scene.size[::-1]) + 0.5
    for name, truth in {"right": KEY, "wrong": disc(90, 50, 20)}.items():
        (tmp_path / f"{name}.jpg").write_bytes(scene.jpeg())
        mask = shapely.contains_xy(scene.seen(truth), xs, ys)
        Image.fromarray(mask).save(tmp_path / f"{name}.mask.png")
    figures = BENCHMARKS["photos"].measure()
    assert tuple(figures) == BENCHMARKS["photos"].figures
    assert list(figures.values()) == pytest.approx([0.49, 0.5, 1, 1, 1], abs=0.015)
