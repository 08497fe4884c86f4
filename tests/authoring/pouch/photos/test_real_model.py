"""The real model on a real Celery worker. `scripts/test --model` runs this."""

import io
import json
import os
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from shapely import Point, Polygon, box

from tests.authoring.pages import new_pack, settled
from tests.authoring.pouch.photos.test_in_a_browser import choose, on_the_photo
from tests.support.browser import make_first_account

WEIGHTS = os.environ.get("POUCHTOWN_TEST_WEIGHTS")
pytestmark = pytest.mark.skipif(not WEIGHTS, reason="`scripts/test --model` runs it.")

#: The worker gives way to all the other tests, so it may get little of the processor for long.
PATIENCE = 900
HANDLE = box(250, 335, 620, 415).buffer(12)
HEAD = box(620, 270, 740, 480).buffer(12)
MALLET = HANDLE | HEAD


def mallet_on_wood():
    """1,000 pixels long, so that a pixel is a unit of the trace."""
    y, x = np.mgrid[:750, :1000]
    grain = ((x + 0.3 * y + 25 * np.sin(y / 130)) / 90 % 1)[..., None]
    wood = (1 - grain) * (215, 170, 115) + grain * (150, 105, 60)
    wood += np.random.default_rng(1).normal(0, 3, wood.shape)
    image, file = Image.fromarray(wood.clip(0, 255).astype(np.uint8)), io.BytesIO()
    for part, colour in ((HANDLE, (50, 90, 170)), (HEAD, (170, 40, 60))):
        ImageDraw.Draw(image).polygon(part.exterior.coords, fill=colour)
    image.save(file, "JPEG", quality=92)
    return file.getvalue()


def likeness(one, other):
    return (one & other).area / (one | other).area


def shown(page):
    settled(page)
    expect(page.locator("photo-taps[data-due]")).to_have_count(0, timeout=PATIENCE * 1000)
    outer = page.locator(".tap-photo .traced").get_attribute("d").split("Z")[0]
    return Polygon(np.array(outer[1:].split(), float).reshape(-1, 2)).buffer(0)


def test_the_model_betters_a_wrong_outline_and_takes_a_tap_and_its_undo(
    new_site, make_ready, redis, new_worker, new_page
):
    patient = {"POUCHTOWN_JOB_TIME_LIMIT": str(PATIENCE), "POUCHTOWN_JOB_LEASE": "120"}
    env = {"REDIS_URL": redis.url, "POUCHTOWN_MODEL_DIR": WEIGHTS, **patient}
    site = make_ready(new_site(env=env))
    worker = new_worker(site)
    page = new_page(size=(1280, 800))
    make_first_account(page, site.start())
    new_pack(page, game="pouch")
    choose(page, "Choose photos", ("mallet.jpg", mallet_on_wood()))
    page.locator(".tile[data-state=card]").first.wait_for(timeout=PATIENCE * 1000)
    expect(page.locator(".closer")).to_have_count(0, timeout=PATIENCE * 1000)
    expect(page.locator("[data-key=fallback]")).to_have_count(0)

    [(first_edit,)] = site.query(
        "select cast(changes as text) from authoring_edit where token like ?", "photo%-1"
    )
    assert json.loads(first_edit)
    for change in json.loads(first_edit):
        trace = change["part"]["source"]["trace"]
        [(rings,)] = site.query("select cast(rings as text) from photos_trace where id = ?", trace)
        assert likeness(Polygon(json.loads(rings)[0]).buffer(0), MALLET) < 0.8
    expect(page.locator(".tile-name")).to_have_value("mallet")
    page.get_by_role("link", name="Correct it").click()
    better = shown(page)
    assert likeness(better, MALLET) > 0.93

    page.mouse.click(*on_the_photo(page, (0.69, 0.42)))
    tapped = shown(page)
    assert not tapped.contains(Point(690, 315))
    assert likeness(tapped, HANDLE - HEAD) > 0.85
    expect(page.locator("[data-key=fallback]")).to_have_count(0)
    page.click(".bar [data-do=undo]")
    assert shown(page) == better

    if Path("/proc").is_dir():
        for process in (site.process, worker.process):
            assert "libtorch" not in Path(f"/proc/{process.pid}/maps").read_text()
