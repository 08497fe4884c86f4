"""What a process uses, as Linux tells it."""

import os
import re
import resource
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


def family_cpu_seconds(pid: int) -> float:
    """With that of its children, living and dead, each to a hundredth of a second."""
    ticks = 0
    for file in _folder(pid).parent.glob("[0-9]*/stat"):
        with suppress(FileNotFoundError, ProcessLookupError):
            numbers = file.read_text().rpartition(")")[2].split()
            if str(pid) in (file.parent.name, numbers[1]):
                ticks += sum(map(int, numbers[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def allow_open_files(count: int) -> None:
    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= most < count:
        raise LeftOut(f"This system lets a program open only {most} files.")
    if 0 <= now < count:
        resource.setrlimit(resource.RLIMIT_NOFILE, (count, most))


def times_open(pid: int, file: Path) -> int:
    count = 0
    for link in (_folder(pid) / "fd").iterdir():
        with suppress(FileNotFoundError):
            count += link.readlink() == file.resolve()
    return count
