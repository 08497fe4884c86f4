"""What a process uses, as Linux tells it."""

import re
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.figures import LeftOut


def _folder(pid: int) -> Path:
    if not (folder := Path(f"/proc/{pid}")).exists():
        raise LeftOut("This needs Linux.")
    return folder


def status(pid: int, name: str) -> int:
    """`Threads`, or `VmRSS` in kB."""
    return int(re.findall(rf"{name}:\s+(\d+)", (_folder(pid) / "status").read_text())[0])


def cpu_seconds(pid: int) -> float:
    """Of all its threads, to the nanosecond."""
    _folder(pid)
    # The clock that clock_getcpuclockid(3) names. Python has no call for that.
    return time.clock_gettime(~pid << 3 | 2)


def times_open(pid: int, file: Path) -> int:
    count = 0
    for link in (_folder(pid) / "fd").iterdir():
        with suppress(FileNotFoundError):
            count += link.readlink() == file.resolve()
    return count
