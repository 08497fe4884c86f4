"""Scores and times tracing with the model, through the same call that jobs make."""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import django
import numpy as np
from shapely import Polygon

from benchmarks.figures import LeftOut
from benchmarks.photos import mask_of, photos_with_masks, score, summary
from benchmarks.scenes import Scene, key
from benchmarks.surfaces import made_up_photos
from media.tracing import BadPicture, Correction, Traced, model_is_installed, trace
from media.tracing.masks import overlap

_SCORES = ("median_iou", "share_at_90", "holes_found", "sure_below_75", "share_sure")
PAPER_FIGURES = tuple(f"model_paper_{name}" for name in _SCORES)
SURFACE_FIGURES = tuple(f"model_surfaces_{name}" for name in _SCORES)
MADE_UP_FIGURES = tuple(
    f"model_made_up_{name}"
    for name in ("median_iou", "share_at_90", "sure_below_75", "false_things")
)
SPEED_FIGURES = ("model_12mp_cpu_seconds", "model_12mp_peak_mb", "model_tap_seconds")


def on_paper() -> dict[str, float]:
    return _scored("model_paper", "")


def on_other_surfaces() -> dict[str, float]:
    return _scored("model_surfaces", "other-surfaces")


def _scored(prefix: str, folder: str) -> dict[str, float]:
    prepare()
    scores = []
    for path, mask in photos_with_masks(folder):
        scores.append(score(path.read_bytes(), np.asarray(mask) > 127, traced_with_it))
        print(f"  {path.stem:24} {scores[-1].overlap:.3f}", file=sys.stderr)
    return summary(prefix, scores)


def on_made_up_grounds() -> dict[str, float]:
    prepare()
    overlaps, sure_and_wrong, false_things = [], 0, 0
    for name, data, truths in made_up_photos(seed=2):
        try:
            things = traced_with_it(data).things
        except BadPicture:
            things = []
        masks = [mask_of(thing, truths[0].shape) for thing in things]
        # Only as many count as there are, so that offering everything gains nothing.
        first = masks[: len(truths)]
        found = [max((overlap(mask, truth) for mask in first), default=0) for truth in truths]
        print(f"  {name:48}", *(f"{share:.3f}" for share in found), file=sys.stderr)
        overlaps += found
        for thing, mask in zip(things, masks, strict=True):
            best = max(overlap(mask, truth) for truth in truths)
            sure_and_wrong += thing.sure and best < 0.75
            false_things += best < 0.1
    at_90 = sum(share >= 0.9 for share in overlaps) / len(overlaps)
    values = (median(overlaps), at_90, sure_and_wrong, false_things)
    return dict(zip(MADE_UP_FIGURES, values, strict=True))


def speed() -> dict[str, float]:
    prepare()
    if sys.platform != "linux":
        raise LeftOut("The model's time and memory are measured only on Linux.")
    with tempfile.TemporaryDirectory() as folder:
        photos = [Path(folder) / f"{turn}.jpg" for turn in (4, 9)]
        for photo in photos:
            scene = Scene(
                [(key(), (150, 110, 50))], size=(4032, 3024), tilt=12, turn=int(photo.stem)
            )
            photo.write_bytes(scene.jpeg())
        output = subprocess.check_output([sys.executable, "-m", "benchmarks.model", *photos])
    return dict(zip(SPEED_FIGURES, json.loads(output), strict=True))


def _measure(first: bytes, second: bytes) -> tuple[float, float, float]:
    """In a process that does only this. The first photo loads the model."""
    prepare()
    traced_with_it(first)
    start = _cpu_seconds()
    traced = traced_with_it(second)
    cpu_seconds = _cpu_seconds() - start
    thing = traced.things[0]
    if traced.tracer != "model" or abs((thing.width_mm or 0) - 90) > 2.7:
        sys.exit(f"The 90 mm key was traced as {thing.width_mm} mm, so its time means nothing.")

    shape, taps, waits = Polygon(thing.rings[0], thing.rings[1:]), [], []
    finger = shape.length / 150
    for number in range(6):
        belongs = number % 2 == 0
        beside = shape.buffer(finger if belongs else -finger / 2).boundary
        place = beside.interpolate(number / 6, normalized=True)
        taps.append(Correction(place.x / traced.width, place.y / traced.height, belongs))
        start, used = time.perf_counter(), _cpu_seconds()
        trace(second, taps=taps, model=True)
        waits.append((_cpu_seconds() - used, time.perf_counter() - start))
    print("  Taps, CPU and clock:", *(f"{a:.2f}/{b:.2f}" for a, b in waits), file=sys.stderr)
    peaks = [(folder / "status").read_text().split("VmHWM:")[1].split()[0] for folder in _family()]
    return cpu_seconds, sum(map(int, peaks)) * 1024 / 1e6, max(waits)[0]


def _family() -> list[Path]:
    """This process and the model's."""
    own = Path(f"/proc/{os.getpid()}")
    children = (own / f"task/{own.name}/children").read_text().split()
    return [own, *(Path("/proc") / child for child in children)]


def _cpu_seconds() -> float:
    fields = [(folder / "stat").read_text().rpartition(")")[2].split() for folder in _family()]
    return sum(int(one[11]) + int(one[12]) for one in fields) / os.sysconf("SC_CLK_TCK")


def prepare() -> None:
    if not model_is_installed():
        raise LeftOut("The extra `model` is not installed. `scripts/start --model` installs it.")
    os.environ["DJANGO_SETTINGS_MODULE"] = "pouchtown.settings"
    django.setup()


def traced_with_it(data: bytes) -> Traced:
    traced = trace(data, model=True)
    if traced.fallback:
        raise LeftOut(f"The model could not be used ({traced.fallback.code}).")
    return traced


if __name__ == "__main__":
    print(json.dumps(_measure(*(Path(name).read_bytes() for name in sys.argv[1:]))))
