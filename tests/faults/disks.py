"""A disk that fills up under a running site."""

import os
import resource
import subprocess
from contextlib import contextmanager, suppress

import pytest


@contextmanager
def small_disk(folder):
    """Where mounting is not allowed, the folder stays an ordinary one."""
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", folder]
    is_mounted = subprocess.run(mount, capture_output=True).returncode == 0
    try:
        yield
    finally:
        if is_mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def full_disk(site):
    """On an ordinary folder, the server is forbidden to write instead."""
    if not os.path.ismount(site.data_dir):
        with no_file_may_grow(site.process.pid):
            yield
        return
    # Otherwise SQLite has room left in its log.
    while site.query("pragma wal_checkpoint(truncate)")[0][0]:
        pass
    filling = site.data_dir / "filling"
    with suppress(OSError), filling.open("wb", buffering=0) as file:
        for _ in range(25):
            file.write(bytes(2**20))
    try:
        yield
    finally:
        filling.unlink()


@contextmanager
def no_file_may_grow(pid, past=0):
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit another process.")
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (past, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)
