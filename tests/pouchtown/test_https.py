"""A site whose public address is HTTPS, with the headers that proxies send."""

import shutil

from tests.support.wire import fetch

HOST = {"Host": "games.example.org"}


def test_it_passes_the_deploy_check_and_redirects_only_what_came_as_plain_http(
    new_site, prepared_data
):
    site = new_site(env={"POUCHTOWN_PUBLIC_URL": "https://games.example.org:8443"})
    shutil.copytree(prepared_data, site.data_dir)
    checked = site.run("check", "--deploy", "--fail-level", "WARNING")
    assert "no issues (2 silenced)" in checked.stdout
    site.start()

    for said in ({}, {"X-Forwarded-Proto": "https"}):
        page = fetch(site, "/", headers=HOST | said)
        assert page.status == 200
        assert page.getheader("Strict-Transport-Security") == "max-age=31536000"

    plain = HOST | {"X-Forwarded-Proto": "http"}
    onward = fetch(site, "/j/?a=1", headers=plain)
    assert onward.status == 301
    assert onward.getheader("Location") == "https://games.example.org:8443/j/?a=1"
    assert fetch(site, "/healthz").body == fetch(site, "/healthz", headers=plain).body == b"ok"
