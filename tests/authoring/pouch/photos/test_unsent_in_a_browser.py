"""Photos that the server doesn't have yet wait in the browser."""

import re

from playwright.sync_api import expect

from tests.authoring.pages import new_pack
from tests.authoring.pouch.photos import pictures
from tests.support.intercepting import intercept

_KEPT = """async () => {
  const settled = (ask) => new Promise((give) => (ask.onsuccess = () => give(ask.result)));
  const base = await settled(indexedDB.open("pouchtown-photos"));
  const all = await settled(base.transaction("photos").objectStore("photos").getAll());
  return all.map(({ file }) => file.name).sort();
}"""


def _choose(page, *names):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose photos").click()
    chooser.value.set_files(
        [{"name": name, "mimeType": "image/svg+xml", "buffer": pictures.SVG} for name in names]
    )


def _as_another_account(route):
    answer = route.fetch()
    route.fulfill(response=answer, body=re.sub(r"\?as=\d+", "?as=0", answer.text()))


def test_unsent_photos_outlast_a_reload_and_wait_for_her_account(studio_page):
    page = studio_page
    page.on("dialog", lambda warning: warning.accept())
    new_pack(page, game="pouch")
    intercept(page, "**/upload*", lambda route: route.abort())
    _choose(page, "c.svg", "unwanted.svg", "a.svg", "b.svg")
    page.locator(".tile", has_text="unwanted").get_by_role("button").click()
    assert page.evaluate(_KEPT) == ["a.svg", "b.svg", "c.svg"]

    page.route(page.url, _as_another_account, times=1)
    page.reload()
    _choose(page, "hers.svg")
    assert page.evaluate(_KEPT) == ["a.svg", "b.svg", "c.svg", "hers.svg"]
    waiting = page.locator("sending-list .tile-file")
    expect(waiting).to_have_text(["hers.svg"])

    page.reload()
    expect(waiting).to_have_text(["c.svg", "a.svg", "b.svg"])
    page.unroute("**/upload*")
    expect(page.locator(".tile[data-key]")).to_have_count(3, timeout=60_000)
    expect(waiting).to_have_count(0)
    assert page.evaluate(_KEPT) == ["hers.svg"]


def test_a_browser_that_denies_storage_sends_photos_all_the_same(studio_page):
    page = studio_page
    new_pack(page, game="pouch")
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('No') }")
    page.reload()
    _choose(page, "tent.svg")
    expect(page.locator(".tile[data-key]")).to_have_count(1, timeout=60_000)
