"""Free memory is the least that the machine and each control group leave."""

import pytest

from media.tracing.model.memory import free_bytes

MACHINE = {"proc/meminfo": "MemTotal: 9000 kB\nMemAvailable: 8000 kB\n"}
GROUP = "sys/fs/cgroup"


@pytest.mark.parametrize(
    ("files", "free"),
    [
        ({}, float("inf")),
        (MACHINE, 8000 * 1024),
        (
            MACHINE
            | {
                "proc/self/cgroup": "0::/site/worker\n",
                f"{GROUP}/site/worker/memory.max": "max\n",
                f"{GROUP}/site/memory.max": "5000\n",
                f"{GROUP}/site/memory.current": "4000\n",
                f"{GROUP}/site/memory.stat": "anon 3700\ninactive_file 200\nactive_file 100\n",
            },
            1300,
        ),
        (
            MACHINE
            | {
                "proc/self/cgroup": "5:cpu:/docker/a\n4:memory:/docker/a\n",
                f"{GROUP}/memory/memory.limit_in_bytes": "5000\n",
                f"{GROUP}/memory/memory.usage_in_bytes": "3000\n",
                f"{GROUP}/memory/memory.stat": "total_inactive_file 50\ntotal_active_file 0\n",
            },
            2050,
        ),
    ],
)
def test_the_tightest_limit_counts_and_the_cache_counts_as_free(tmp_path, files, free):
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert free_bytes(tmp_path) == free
