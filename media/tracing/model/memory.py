"""How much more memory this process and its children may take."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

#: The files with a control group's limit and use, and how its lines about the cache begin.
_VERSION_2 = ("memory.max", "memory.current", "")
_VERSION_1 = ("memory.limit_in_bytes", "memory.usage_in_bytes", "total_")


def free_bytes(root: Path = Path("/")) -> float:
    """Windows and macOS make room by swapping, and have none of these files."""
    return min((*_of_the_machine(root), *_of_control_groups(root)), default=float("inf"))


def _of_the_machine(root: Path) -> Iterator[int]:
    with suppress(OSError, KeyError, ValueError):
        yield 1024 * _numbers(root / "proc/meminfo")["MemAvailable:"]


def _of_control_groups(root: Path) -> Iterator[int]:
    lines: list[str] = []
    with suppress(OSError):
        lines = (root / "proc/self/cgroup").read_text().splitlines()
    for line in lines:
        _, controllers, path = line.split(":", 2)
        if controllers and "memory" not in controllers.split(","):
            continue
        top = root / "sys/fs/cgroup" / ("memory" if controllers else "")
        limit, use, prefix = _VERSION_1 if controllers else _VERSION_2
        own = Path(path.lstrip("/"))
        for group in (top / folder for folder in (own, *own.parents)):
            with suppress(OSError, KeyError, ValueError):  # Without a limit, the file says "max".
                room = int((group / limit).read_text()) - int((group / use).read_text())
                cache = _numbers(group / "memory.stat")
                yield room + cache[f"{prefix}inactive_file"] + cache[f"{prefix}active_file"]


def _numbers(file: Path) -> dict[str, int]:
    return {words[0]: int(words[1]) for words in map(str.split, file.read_text().splitlines())}
