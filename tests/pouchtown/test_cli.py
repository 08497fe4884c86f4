"""The command line, run as a user runs it."""

import json
import socket
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.management import get_commands

from benchmarks.server import free_port


def refusal(done):
    assert done.returncode != 0
    assert done.stdout == ""
    assert len(done.stderr.strip().splitlines()) == 1, done.stderr
    return done.stderr


def test_help_names_each_of_our_commands_and_makes_no_data_folder(new_site):
    site = new_site()
    said = site.run("--help").stdout
    ours = [name for name, app in get_commands().items() if not app.startswith("django")]
    assert "serve" in ours
    assert [name for name in ours if f"pouchtown {name} " not in said] == []
    assert not site.data_dir.exists()


def test_an_unknown_command_is_refused(new_site):
    assert "no command 'sevre'" in refusal(new_site().run("sevre", check=False))


def test_a_port_in_use_is_refused(new_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = new_site().run("serve", "--port", port, check=False)
    assert f"Port {port} is in use" in refusal(done)


def test_a_port_that_cannot_exist_is_refused(new_site):
    assert "no port 70000" in refusal(new_site().run("serve", "--port", 70000, check=False))


def test_a_data_folder_that_cannot_be_made_is_refused(new_site):
    site = new_site(data_name="a-file/data")
    (site.folder / "a-file").touch()
    said = refusal(site.run("serve", "--port", site.port, check=False))
    assert str(site.data_dir) in said
    assert "POUCHTOWN_DATA_DIR" in said


def test_a_damaged_database_is_refused_and_left_alone(new_site):
    site = new_site()
    site.data_dir.mkdir()
    file = site.data_dir / "pouchtown.sqlite3"
    file.write_text("not a database " * 100)
    assert str(file) in refusal(site.run("serve", "--port", site.port, check=False))
    assert file.read_text() == "not a database " * 100


@pytest.mark.parametrize("url", ["hunter2", "postgres://me:hunter2@127.0.0.1:{port}/games"])
def test_a_database_url_that_leads_nowhere_is_refused_without_its_password(new_site, url):
    site = new_site(env={"DATABASE_URL": url.format(port=free_port())})
    said = refusal(site.run("serve", "--port", site.port, check=False))
    assert "DATABASE_URL" in said
    assert "hunter2" not in said


def test_commands_started_together_share_a_new_data_folder_of_any_name(new_site):
    site = new_site(data_name="Klasse 1ü/教室 #2 50%? 'a'")

    def import_a_pack(_):
        return json.loads(site.run("importpack", "starter:pouch", "--json").stdout)["slug"]

    with ThreadPoolExecutor(3) as pool:
        slugs = list(pool.map(import_a_pack, range(3)))

    assert all(slugs)
    assert (site.data_dir / "pouchtown.sqlite3").exists()
    assert stat.S_IMODE((site.data_dir / "secret-key").stat().st_mode) == 0o600
