"""What a process uses, as Linux tells it."""

import os
import re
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
    numbers = (_folder(pid) / "stat").read_text().rpartition(")")[2].split()
    return (int(numbers[11]) + int(numbers[12])) / os.sysconf("SC_CLK_TCK")


def times_open(pid: int, file: Path) -> int:
    count = 0
    for link in (_folder(pid) / "fd").iterdir():
        with suppress(FileNotFoundError):
            count += link.readlink() == file.resolve()
    return count
