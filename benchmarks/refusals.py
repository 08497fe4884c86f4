"""The time and memory that refusing a bad pack file takes, by command and in the studio."""

import json
import secrets
import subprocess
import sys
import time
from contextlib import closing
from http.client import HTTPConnection
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks import processes
from benchmarks.bad_packs import BAD_PACKS
from benchmarks.server import Server, running_server

FIGURES = (
    "refusals_command_seconds",
    "refusals_command_mb",
    "refusals_studio_seconds",
    "refusals_studio_mb",
    "refusals_files_left",
)

_MANAGE = (sys.executable, str(Path(__file__).parents[1] / "manage.py"))
_SIGN_IN = """
from django.test import Client
from accounts.models import Editor
(client := Client()).force_login(Editor.objects.create_user("bench"))
print(client.cookies["sessionid"].value)
"""
# A child's peak counts its parent's memory at the fork, so a small process stands between.
_WATCH = """
import json, resource, subprocess, sys, time
began = time.perf_counter()
said = subprocess.run(sys.argv[1:], capture_output=True, text=True).stderr
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(json.dumps([said, time.perf_counter() - began, peak]))
"""


def measure() -> dict[str, float]:
    """Each is of the worst file, and of the whole process: a command's time includes its start."""
    rows = []
    with running_server() as server, TemporaryDirectory() as folder:
        environment = server.environment | {"LANGUAGE": "en"}
        signing_in = [*_MANAGE, "shell", "--verbosity", "0", "-c", _SIGN_IN]
        session = subprocess.check_output(signing_in, env=environment, text=True).strip()
        for name, (write, words) in BAD_PACKS.items():
            write(file := Path(folder, "bad.pouchtown"))
            command = [sys.executable, "-c", _WATCH, *_MANAGE, "importpack", str(file)]
            said, seconds, peak = json.loads(subprocess.check_output(command, env=environment))
            answer, waited = _upload(server, session, file)
            if words not in said or words not in answer:
                raise AssertionError(f"{name} was not refused as it should be: {said} {answer}")
            rows.append(
                (seconds, peak / 1024, waited, processes.status(server.pid, "VmHWM") / 1024)
            )
            print(name, *(f"{figure:.2f}" for figure in rows[-1]), file=sys.stderr)
        left = sum(path.is_file() for path in (server.folder / "files").rglob("*"))
    return dict(zip(FIGURES, [*map(max, zip(*rows, strict=True)), left], strict=True))


def _upload(server: Server, session: str, file: Path) -> tuple[str, float]:
    """The answer, and the seconds from the last byte sent, since sending is the network's time."""
    token, edge = secrets.token_hex(16), secrets.token_hex(16)
    head = f'--{edge}\r\nContent-Disposition: form-data; name="file"; filename="a"\r\n\r\n'.encode()
    tail = f"\r\n--{edge}--\r\n".encode()
    headers = {
        "Accept": "application/json",
        "Content-Type": f"multipart/form-data; boundary={edge}",
        "Content-Length": str(len(head) + file.stat().st_size + len(tail)),
        "Cookie": f"sessionid={session}; csrftoken={token}",
        "X-CSRFToken": token,
    }
    with closing(HTTPConnection("127.0.0.1", server.port)) as link, file.open("rb") as data:
        body = chain([head], iter(lambda: data.read(2**20), b""), [tail])
        link.request("POST", "/studio/import/", body, headers)
        began = time.perf_counter()
        return link.getresponse().read().decode(), time.perf_counter() - began
