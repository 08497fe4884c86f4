"""The time and memory that tracing a 12-megapixel photo takes, in a process that does only that."""

import io
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from benchmarks.figures import LeftOut

_RUNS = 5


def trace_12mp() -> dict[str, float]:
    if sys.platform == "win32":
        raise LeftOut("Peak memory is measured only on Linux and macOS.")
    with tempfile.TemporaryDirectory() as folder:
        photo = str(Path(folder) / "photo.jpg")
        _in_a_child("draw", photo)
        figures: dict[str, float] = json.loads(_in_a_child("measure", photo))
    return figures


def _in_a_child(*arguments: str) -> bytes:
    return subprocess.check_output([sys.executable, "-m", "benchmarks.speed", *arguments])


def _draw(photo: Path) -> None:
    from benchmarks.scenes import Scene, key

    scene = Scene([(key(), (150, 110, 50))], size=(4032, 3024), tilt=12, turn=4)
    photo.write_bytes(scene.jpeg())


def _measure(photo: Path) -> None:
    import cv2
    from PIL import Image

    from media.tracing import trace

    cv2.setNumThreads(1)
    data = photo.read_bytes()
    width = trace(data).things[0].width_mm
    if width is None or abs(width - 90) > 2.7:
        sys.exit(f"The 90 mm key was traced as {width} mm, so its time would mean nothing.")
    start = time.process_time()
    seconds = _seconds(lambda: trace(data))
    cpu_seconds = (time.process_time() - start) / _RUNS
    peak = _peak_megabytes()
    decoding = _seconds(lambda: Image.open(io.BytesIO(data)).load())
    figures = {
        "trace_12mp_seconds": seconds,
        "trace_12mp_cpu_seconds": cpu_seconds,
        "trace_12mp_decode_seconds": decoding,
        "trace_12mp_share_of_allowance": seconds / max(3 * decoding, 1.5),
        "trace_12mp_peak_mb": peak,
    }
    print(json.dumps(figures))


def _peak_megabytes() -> float:
    import resource

    # Linux counts the parent's peak into ru_maxrss, but not into this line.
    if (status := Path("/proc/self/status")).exists():
        return int(status.read_text().split("VmHWM:")[1].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


def _seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(_RUNS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return median(times)


if __name__ == "__main__":
    {"draw": _draw, "measure": _measure}[sys.argv[1]](Path(sys.argv[2]))
