"""`pouchtown` alone, as the double-click starters run it."""

import shutil

import pytest

from tests.support.wire import fetch


@pytest.fixture
def desktop(new_site, prepared_data):
    # This "browser" writes its address beside the server's own words.
    site = new_site(env={"BROWSER": "echo browser opens %s"})
    shutil.copytree(prepared_data, site.data_dir)
    return site.launch()


def test_alone_it_serves_and_opens_the_browser_on_the_first_account_s_link(desktop):
    assert desktop.wait_for(r"browser opens (\S+)\n")[1] == desktop.setup_link
    assert fetch(desktop, "/healthz").status == 200

    desktop.run("createsuperuser", "--no-input", "--username=robin", "--email=")
    desktop.restart()
    assert desktop.wait_for(r"browser opens (\S+)\n")[1] == f"{desktop.url}/"


def test_a_second_double_click_shows_the_site_that_is_running(desktop):
    said = desktop.run().stdout
    assert f"running already, at {desktop.url}/" in said
    assert f"browser opens {desktop.setup_link}" in said
