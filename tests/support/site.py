"""The real server, as a process of its own on loopback, with a data folder of its own."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from filelock import FileLock

from benchmarks.server import free_port
from benchmarks.shared_rooms import query
from tests.support.databases import ON_POSTGRES, copy_database
from tests.support.forks import Fork

ROOT = Path(__file__).parents[2]
MANAGE = (sys.executable, str(ROOT / "manage.py"))
_SITES = {}
# Python reads these as it starts, which is before any fork.
_READ_EARLY = ("PYTHON", "LC_")


def program_environment(data_dir, **more):
    """The environment of a user's shell: nothing of the test run's Django is in it."""
    ours = ("DJANGO_", "POUCHTOWN_", "DATABASE_URL", "REDIS_URL", "EMAIL_", "CELERY_", "PYTHONPATH")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    # Where the extra happens to be installed, no test may download the model for it.
    own = {"POUCHTOWN_DATA_DIR": str(data_dir), "POUCHTOWN_MODEL_DIR": str(data_dir)}
    return kept | own | {"LANGUAGE": "en"} | more


def database_of(data_dir):
    """For `query`: the address of the site's PostgreSQL database, or else its SQLite file."""
    url = _SITES[data_dir].env.get("DATABASE_URL") if data_dir in _SITES else None
    return url or data_dir / "pouchtown.sqlite3"


class Site:
    """`url` has no slash at its end. `setup_link` is None once there is an account."""

    def __init__(self, folder, *, program=MANAGE, data_name="data", env=None, beside=None):
        """`beside` another site, it is a second web process with the same data and settings."""
        self.folder = folder
        self.program = program
        # A script's server is its child, so signals go to both, as they do in a terminal.
        self._own_group = program is not MANAGE
        self.data_dir = beside.data_dir if beside else folder / data_name
        self.env = (beside.env if beside else program_environment(self.data_dir)) | (env or {})
        _SITES.setdefault(self.data_dir, self)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.setup_link = None
        self.process = None

    def query(self, sql, *values):
        """The rows, from whichever database the site is on. Each `?` stands for a value."""
        return query(self.database, sql, *values)

    @property
    def database(self):
        return self.env.get("DATABASE_URL") or self.data_dir / "pouchtown.sqlite3"

    @property
    def output(self):
        """All that the server has printed since it last started."""
        return (self.folder / "server.log").read_text(encoding="utf-8", errors="replace")

    def start(self, *options):
        return self.launch("serve", "--port", str(self.port), *options)

    def launch(self, *arguments):
        self._arguments = arguments
        (log := self.folder / "server.log").write_bytes(b"")
        self.process = self._begin(arguments, log, log)
        self.url = self.wait_for(r"Pouchtown is at (http://127\.0\.0\.1:\d+)/")[1]
        link = re.search(r"/accounts/first/\w+/", self.output)
        self.setup_link = self.url + link[0] if link else None
        return self

    def wait_for(self, pattern):
        give_up = time.monotonic() + 300
        while not (found := re.search(pattern, self.output)):
            if self.process.poll() is not None or time.monotonic() > give_up:
                self.stop()
                pytest.fail(f"The server never said {pattern!r}:\n{self.output}")
            time.sleep(0.02)
        return found

    def stop(self, how=signal.SIGTERM):
        if self.process and self.process.poll() is None:
            (os.killpg if self._own_group else os.kill)(self.process.pid, how)
            try:
                self.process.wait(30)
            finally:
                self.process.kill()

    def restart(self):
        """As after a power cut: the server gets no chance to save anything."""
        self.process.kill()
        self.process.wait()
        self.launch(*self._arguments)

    def run(self, *arguments, check=True):
        """Runs a command on this site's data. Gives `stdout`, `stderr` and `returncode`."""
        with tempfile.TemporaryDirectory() as folder:
            printed = Path(folder, "stdout"), Path(folder, "stderr")
            process = self._begin(arguments, *printed)
            try:
                code = process.wait(300)
            finally:
                process.kill()
            said = [path.read_text(encoding="utf-8") for path in printed]
        done = subprocess.CompletedProcess(process.args, code, *said)
        assert not check or done.returncode == 0, done.stderr
        return done

    def _begin(self, arguments, stdout, stderr):
        command = [*self.program, *map(str, arguments)]
        place = {"cwd": self.folder, "env": self.env}
        changed = [name for name, value in self.env.items() if os.environ.get(name) != value]
        needs_a_new_python = any(name.startswith(_READ_EARLY) for name in changed)
        if self.program is MANAGE and sys.platform == "linux" and not needs_a_new_python:
            return Fork(command[1:], **place, stdout=stdout, stderr=stderr)
        with stdout.open("ab") as out, stderr.open("ab") as errors:
            return subprocess.Popen(
                command,
                **place,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=errors,
                start_new_session=self._own_group,
            )


@pytest.fixture(scope="session")
def prepared_data(tmp_path_factory):
    """A data folder after its first start. Copying it is quicker than migrating again."""
    own = tmp_path_factory.mktemp("prepared")
    base = tmp_path_factory.getbasetemp()
    # xdist's workers have their folders side by side, and the first to come prepares for all.
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "prepared-data"
    with FileLock(shared.with_suffix(".lock")):
        if not shared.exists():
            first = Site(own).start()
            first.stop()
            first.data_dir.rename(shared)
    return shutil.copytree(shared, own / "data")


@pytest.fixture
def new_site(tmp_path_factory):
    """Makes sites that are not yet started and have no data folder, and stops them afterwards."""
    sites = []

    def make(**options):
        sites.append(Site(tmp_path_factory.mktemp("site"), **options))
        return sites[-1]

    yield make
    for made in sites:
        made.stop()
        if made.process:
            print(made.output)


@pytest.fixture(scope="session")
def prepared_on_postgres(postgres, tmp_path_factory):
    """A stopped site after its first start, whose folder and database are there to be copied."""
    folder = tmp_path_factory.mktemp("prepared")
    first = Site(folder, env={"DATABASE_URL": postgres.new_database()}).start()
    first.stop()
    return first


@pytest.fixture
def new_site_on_postgres(new_site, postgres, prepared_on_postgres):
    """Like `new_site`, but each site has the starter packs, in a database of its own."""

    def make(env=None):
        url = postgres.new_database(like=prepared_on_postgres.env["DATABASE_URL"])
        made = new_site(env={"DATABASE_URL": url} | (env or {}))
        shutil.copytree(prepared_on_postgres.data_dir, made.data_dir)
        return made

    return make


@pytest.fixture(scope="session")
def ready_data(request):
    """Like `prepared_data`, on the database that this run is on."""
    if ON_POSTGRES:
        return request.getfixturevalue("prepared_on_postgres").data_dir
    return request.getfixturevalue("prepared_data")


@pytest.fixture(scope="session")
def spare_database(request, ready_data, tmp_path_factory):
    """Makes copies of `ready_data`'s database, or of another."""
    server = request.getfixturevalue("postgres") if ON_POSTGRES else None

    def make(like=None):
        like = like or database_of(ready_data)
        if server:
            return server.new_database(like=like)
        copy_database(like, made := tmp_path_factory.mktemp("spare") / "pouchtown.sqlite3")
        return made

    return make


@pytest.fixture(scope="session")
def make_ready(ready_data, spare_database):
    """Gives a new site the starter packs, on the database that this run is on."""

    def fill(made):
        shutil.copytree(ready_data, made.data_dir)
        if ON_POSTGRES:
            made.env["DATABASE_URL"] = spare_database()
        return made

    return fill


@pytest.fixture
def own_site(new_site, make_ready):
    """Like `site`, but just started: for a test that stops it or reads what it has printed."""
    return make_ready(new_site()).start()


@pytest.fixture(scope="session")
def shared_site(make_ready, tmp_path_factory):
    """One server for many tests, since starting and warming one costs more than most of them."""
    made = make_ready(Site(tmp_path_factory.mktemp("shared")))
    yield made.start()
    made.stop()


@pytest.fixture
def site(shared_site, ready_data):
    """A running site with the starter packs, no account and nothing of an earlier test's."""
    copy_database(database_of(ready_data), shared_site.database)
    shutil.rmtree(shared_site.data_dir / "files", ignore_errors=True)
    printed_before = shared_site.output
    yield shared_site
    print(shared_site.output.removeprefix(printed_before))
