"""Two web processes and a worker, on PostgreSQL and Redis. They share only the folder of files."""

import itertools
import re
import secrets
from concurrent.futures import ThreadPoolExecutor
from urllib.request import urlopen

import pytest
from redis import Redis

from benchmarks.shared_rooms import open_shared_room
from games.town.moves import Skip
from tests.authoring.pouch.photos.pictures import ball, upload_form
from tests.support.jobs import until
from tests.support.visitor import Visitor
from tests.support.wire import fetch, next_event


class Wanderer(Visitor):
    """Her every request goes to the other process."""

    def __init__(self, sites):
        super().__init__(sites[0])
        self._sites = itertools.cycle(sites)

    def _ask(self, *request):
        self.site = next(self._sites)
        return super()._ask(*request)


def test_a_teacher_and_her_class_never_notice_which_process_answers(
    new_site, new_worker, postgres, redis, tmp_path
):
    env = {
        "DATABASE_URL": postgres.new_database(),
        "REDIS_URL": redis.url,
        "POUCHTOWN_SECRET_KEY": secrets.token_hex(32),
        "POUCHTOWN_JOB_LEASE": "6",
    }
    one, two, third = (new_site(env=env) for _ in range(3))
    for site in (one, two, third):
        site.data_dir.mkdir()
        (site.data_dir / "files").symlink_to(tmp_path)
    # All three find the database empty, and no file lock is between them.
    new_worker(third)
    with ThreadPoolExecutor() as starting:
        list(starting.map(lambda site: site.start(), (one, two)))
    client = Redis.from_url(redis.url)

    Wanderer([two, one]).sign_up(one.setup_link.removeprefix(one.url), "robin")
    robin = Wanderer([one, two])
    robin.page("/accounts/login/")
    studio = robin.sign_in("robin").send("/studio/new/", starter="pouch")
    part = f"{studio}figures/"

    robin.set(part, "title", robin.draft(part)["title"], "Wandering")
    assert robin.post(f"{studio}photos/upload", **upload_form(ball(), "marble.jpg")).status == 200
    until(lambda: "marble" in str(robin.draft(part)), "the worker traced the photo")
    figure = robin.draft(part)["figures"][-1]
    page = robin.page(f"{part}?open={figure['id']}")
    assert robin.get(re.search(r'"(/[^"]+/[0-9a-f]{64}\.jpg)"', page)[1]).status == 200
    robin.do(part, "publish", confirmed="yes")
    child = Wanderer([one, two])
    one.query("update authoring_pack set visibility = 'link' where owner_id is not null")
    assert all("Wandering" in child.page(f"/p/{robin.of_pack(part, 'slug')}/") for _ in range(2))

    library = child.get("/").body
    covers = client.keys("*template.cache.cover*")
    assert len(covers) == library.count(b'<svg class="cover"') > 0
    client.append(covers[0], "from the cache")
    assert b"from the cache" in child.get("/").body

    room = open_shared_room(one.url, one.database, "town", pets=["dog", "cat"], level="little")
    address = re.search(r'data-stream="([^"]+)', fetch(one, room.paths[1]).body.decode())[1]
    until(lambda: client.pubsub_numsub("pouchtown:live:")[0][1] == 2, "both processes listened")
    with urlopen(two.url + address, timeout=60) as stream:
        assert next_event(stream) == {"hello": True}
        for revision in (1, 2):
            answer = child.post(f"{room.paths[0]}move/", **room.tap(room.state, Skip()))
            assert next_event(stream) == {"revision": revision, "html": answer.body.decode()}

    # Each process sees half of her downloads, of which five are allowed.
    def downloads():
        return [robin.post("/account/download").status for _ in range(6)]

    assert downloads() == [200] * 5 + [302]
    assert one.query("select count(*) from accounts_debt") == [(0,)]
    until(lambda: one.query("select 1 from jobs_job where name like '%clear_up'"), "beat ticked")

    redis.stop()
    assert downloads() == [200] * 5 + [302]
    Wanderer([one, two]).sign_in("robin")
    assert child.get("/").body.count(b'<svg class="cover"') == len(covers)
    assert "Traceback" not in one.output + two.output


@pytest.mark.parametrize(
    ("options", "env", "words"),
    [
        (["--host", "games.example.org"], {}, "IPv4 address"),
        (["--host", "127.0.0.1"], {}, "needs POUCHTOWN_PUBLIC_URL"),
        ([], {"POUCHTOWN_SECRET_KEY": "hunter2"}, "50 or more random characters"),
    ],
)
def test_a_wrong_setting_for_a_server_is_refused_in_words(new_site, options, env, words):
    refused = new_site(env=env).run("serve", "--port", 0, *options, check=False)
    assert refused.returncode != 0
    assert words in refused.stderr
    assert not re.search("Traceback|hunter2", refused.stderr)
