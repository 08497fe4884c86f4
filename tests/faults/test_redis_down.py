"""Two web processes lose their Redis. tests/jobs/test_workers.py has the workers' side."""

import re
from contextlib import closing
from http.client import HTTPConnection
from select import select

from tests.authoring.pouch.photos.pictures import ball
from tests.faults.people import Child, Teacher
from tests.support.jobs import until
from tests.support.wire import fetch

_FORM = {"Content-Type": "application/x-www-form-urlencoded"}

_WATCHER = """insert into play_device (room_id, token, is_host, is_whiteboard, speaks, heard_at)
    select id, 'watcher', false, true, false, datetime('now') from play_room"""


def shown_revision(answer):
    return int(re.search(rb'data-revision="(\d+)"', answer.body)[1])


def is_pushed(stream, child):
    """Whether a move now, or a moment ago, reaches the stream."""
    child.step()
    heard = b""
    while select([stream], [], [], 0.3)[0]:
        heard += (piece := stream.read1())
        assert piece, "The stream has ended."
    return b"revision" in heard


def test_play_and_editing_go_on_jobs_wait_and_all_recovers(new_site_on_sqlite, new_site, redis):
    site = new_site_on_sqlite({"REDIS_URL": redis.url}).start()
    other = new_site(beside=site).start()
    child, teacher = Child(site), Teacher(site)
    site.query(_WATCHER)
    events = re.search(r'data-stream="([^"]+)"', fetch(other, "/play/watcher/").body.decode())[1]

    with closing(HTTPConnection("127.0.0.1", other.port, timeout=60)) as connection:
        connection.request("GET", events)
        stream = connection.getresponse()
        until(lambda: is_pushed(stream, child), "moves were pushed")
        redis.stop()
        for _ in range(5):
            child.step()
            teacher.step()
            polled = fetch(other, "/play/watcher/live/", "POST", "since=0", _FORM)
            assert shown_revision(polled) == shown_revision(fetch(site, child.path))
        assert fetch(site, "/healthz").status == 200
        assert teacher.upload("a", ball()).status == 200
        site.wait_for("Jobs are waiting")
        assert site.query("select status, sent_at from jobs_job") == [("waiting", None)]

        is_pushed(stream, child)  # What came before Redis went.
        assert not is_pushed(stream, child)

        redis.start()
        until(lambda: is_pushed(stream, child), "moves were pushed again")
    until(lambda: site.query("select sent_at from jobs_job")[0][0], "the job was sent")
    child.check()
    teacher.check()
    assert "Traceback" not in site.output + other.output
