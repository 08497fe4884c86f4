"""Each way to get Pouchtown gives a whole site, from a copy of the source and outside it."""

import json
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pypdfium2
import pytest
from uv import find_uv_bin

from authoring.starters import starters_in
from tests.support.jobs import until
from tests.support.site import ROOT
from tests.support.visitor import Player, Visitor
from tests.support.wire import fetch

pytestmark = pytest.mark.slow
PYTHON = Path(sys.executable).resolve()
UV = find_uv_bin()
_GERMAN = {"Accept-Language": "de"}
_DRAWN = {
    "brick": [(0, 0), (60, 0), (60, 30), (0, 30), (0, 0)],
    "wedge": [(0, 0), (70, 0), (0, 50), (0, 0)],
}
MAC_STARTER = "Start Pouchtown.command"


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The source as it would be committed now: what git ignores is lost here too."""
    folder = tmp_path_factory.mktemp("source") / "pouchtown"
    bulky = shutil.ignore_patterns(".git", ".venv*", ".fuzz", ".tools", ".*_cache", "node_modules")
    shutil.copytree(ROOT, folder, ignore=bulky)
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    run("git", "init", cwd=folder)
    run("git", "add", ".", cwd=folder)
    run("git", *identity, "commit", "--no-verify", "--no-gpg-sign", "-m", "Copy", cwd=folder)
    return folder


@pytest.fixture
def clone(repository, tmp_path):
    run("git", "clone", repository, tmp_path / "Room 4's Pouchtown")
    return tmp_path / "Room 4's Pouchtown"


@pytest.fixture
def bare_path(tmp_path):
    """A folder for PATH with the shell's own tools, and no Python, uv or curl."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for tool in ("cat", "cmp", "cp", "dirname", "echo", "mkdir", "rm", "sh", "uname"):
        (folder / tool).symlink_to(shutil.which(tool))
    return folder


def stand_in(path, script):
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)


def assert_whole(site):
    library = fetch(site, "/")
    assert library.status == 200
    assert library.getheader("Set-Cookie") is None
    packs = set(re.findall(r'href="(/p/[^/"]+/)"', library.body.decode()))
    assert len(packs) == len(starters_in("en-gb"))
    # The compiled translations are ignored by git, and so are easily lost on the way.
    assert "What shall we play?" in library.body.decode()
    assert "What shall we play?" not in fetch(site, "/", headers=_GERMAN).body.decode()
    pages = [fetch(site, page) for page in ("/", *packs, "/accounts/login/", "/admin/login/")]
    assert {page.status for page in pages} == {200}
    assets = {a for page in pages for a in re.findall(r'"(/static/[^"#]+)', page.body.decode())}
    assert {Path(asset).suffix for asset in assets} >= {".css", ".js", ".svg", ".ttf"}
    assert [asset for asset in assets if fetch(site, asset).status != 200] == []


def assert_it_draws_publishes_plays_and_prints(site):
    Visitor(site).sign_up(site.setup_link.removeprefix(site.url), "robin")
    for language, again, printed in (("en", "Play again", "pouch"), ("de", "Noch mal", "Beutel")):
        robin = Visitor(site, language).sign_in("robin")
        studio = robin.new_pack(game="pouch")
        for name, corners in _DRAWN.items():
            robin.do(studio, "add_figure")
            figure = robin.draft(studio)["figures"][-1]
            robin.do(studio, "draw", figure=figure["id"], strokes=json.dumps([corners]))
            robin.set(studio, f"figures/{figure['id']}/name", figure["name"], name)
        robin.do(studio, "publish", confirmed="yes")
        version = re.search(r'"(/v/\w+/)', robin.page(f"/p/{robin.of_pack(studio, 'slug')}/"))[1]
        player = Player(site, robin.send(f"{version}start/", pets="dog"))
        assert player.play(100)
        assert again in player.page(player.path)
        words = _printed(robin, version)
        assert [word for word in (*_DRAWN, printed) if word not in words] == []


def _printed(robin, version):
    kit = robin.send(f"{version}print/")
    pdf = until(lambda: re.search(r'href="([^"]+\.pdf)"', robin.page(kit)), "the kit was made")
    pages = pypdfium2.PdfDocument(robin.get(pdf[1]).body)
    return " ".join(page.get_textpage().get_text_range() for page in pages)


def _left_out_of(wheel, clone):
    packed = set(ZipFile(wheel).namelist())
    packages = {name.split("/")[0] for name in packed}
    files = (path for package in packages for path in (clone / package).rglob("*.*"))
    sources = {path.relative_to(clone).as_posix() for path in files if path.suffix != ".pyc"}
    return sources - packed


def test_a_wheel_holds_the_whole_product(clone, tmp_path, new_site):
    run(UV, "build", "--python", PYTHON, "--out-dir", tmp_path / "dist", clone)
    (wheel,) = (tmp_path / "dist").glob("*.whl")
    assert _left_out_of(wheel, clone) == {"pouchtown/locale/de/LC_MESSAGES/django.po"}
    shutil.rmtree(clone)
    run(UV, "venv", "--python", PYTHON, tmp_path / "env")
    pins = ROOT / "requirements/run.txt"
    run(UV, "pip", "install", "--python", tmp_path / "env", "--constraints", pins, wheel)

    site = new_site(program=[tmp_path / "env/bin/pouchtown"])
    assert re.fullmatch(r"Pouchtown \d+\.\d+\.\d+\n", site.run("--version").stdout)
    site.run("checkpack", "starter:town")
    assert_whole(site.start())
    assert_it_draws_publishes_plays_and_prints(site)


def test_pip_installs_it_from_a_git_address(repository, tmp_path, new_site):
    # uv brings the dependencies, which is quicker. The next test has pip install those.
    run(UV, "venv", "--python", PYTHON, tmp_path / "env")
    run(
        UV,
        "pip",
        "install",
        "--python",
        tmp_path / "env",
        "pip",
        "-r",
        ROOT / "requirements/run.txt",
    )
    pip = [tmp_path / "env/bin/pip", "install", "--no-compile"]
    run(*pip, "--constraint", ROOT / "requirements/run.txt", f"git+{repository.as_uri()}")
    assert_whole(site := new_site(program=[tmp_path / "env/bin/pouchtown"]).start())
    assert_it_draws_publishes_plays_and_prints(site)


def test_start_needs_only_python_and_installs_only_when_pins_change(clone, bare_path, new_site):
    env = {"PATH": str(bare_path), "PIP_NO_COMPILE": "0"}  # To pip, 0 here means "don't compile".
    site = new_site(program=[clone / "scripts/start"], env=env)
    assert "needs Python 3.11 or newer" in site.run(check=False).stderr

    (bare_path / "python3").symlink_to(PYTHON)
    site.launch("--port", str(site.port))
    assert site.url.endswith(f":{site.port}")
    assert "Installing" in site.output
    assert_whole(site)
    site.restart()
    assert "Installing" not in site.output

    with (clone / "requirements/run.txt").open("a") as pins:
        pins.write("# changed\n")
    site.restart()
    assert "Installing" in site.output


def test_the_mac_starter_fetches_uv_once_and_opens_the_browser(clone, bare_path, new_site):
    # In place of the two downloads: an installer that copies our uv, and this Python.
    installer = f'mkdir "$UV_UNMANAGED_INSTALL" && cp "{UV}" "$UV_UNMANAGED_INSTALL"'
    stand_in(bare_path / "curl", f"cat <<'END'\n{installer}\nEND")
    env = {
        "PATH": str(bare_path),
        "UV_PYTHON": str(PYTHON),
        "UV_PYTHON_PREFERENCE": "system",
        "BROWSER": "echo browser opens %s",
    }
    site = new_site(program=[clone / MAC_STARTER], env=env)
    for _ in ("with the internet", "without"):
        site.launch("--port", str(site.port))
        assert site.wait_for(r"browser opens (\S+)\n")[1] == site.setup_link
        assert fetch(site, "/healthz").status == 200
        site.stop(signal.SIGINT)
        assert "Pouchtown has stopped" in site.output
        stand_in(bare_path / "curl", "exit 6")


def test_the_mac_starter_says_when_it_has_no_internet(clone, bare_path, new_site):
    stand_in(bare_path / "curl", "exit 6")
    done = new_site(program=[clone / MAC_STARTER], env={"PATH": str(bare_path)}).run(check=False)
    assert done.returncode == 1
    assert "Connect to the internet" in done.stderr
