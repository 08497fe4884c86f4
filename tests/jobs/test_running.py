"""A job's life in its row, with no other process."""

from datetime import timedelta

import pytest
from django.db import transaction
from django.utils import timezone, translation

from jobs import definitions, leases, schedule, start
from jobs.models import Job
from jobs.running import run_job
from jobs.tasks import clear_finished
from tests.jobs import bodies

pytestmark = pytest.mark.django_db
SORRY = "Something went wrong. It was nothing that you did."


def ago(**length):
    return timezone.now() - timedelta(**length)


def fresh(job):
    return Job.objects.get(pk=job.pk)


def test_a_job_waits_and_is_run_once_though_its_message_comes_twice():
    job = start(bodies.add, one=2, other=3)
    assert (job.status, job.is_finished) == ("waiting", False)
    run_job(job.pk)
    run_job(job.pk)
    job = fresh(job)
    assert (job.status, job.progress, job.result, job.attempts) == ("done", 1, 5, 1)


def test_a_job_goes_with_a_transaction_that_fails_and_a_plain_function_is_no_job():
    @transaction.atomic
    def start_both():
        start(bodies.describe)
        start(ago)

    with pytest.raises(TypeError, match="@job"):
        start_both()
    assert not Job.objects.exists()


def test_the_dispatcher_is_woken_once_the_row_can_be_seen(django_capture_on_commit_callbacks):
    definitions.NEW_WORK.clear()
    with django_capture_on_commit_callbacks(execute=True):
        start(bodies.describe)
        assert not definitions.NEW_WORK.is_set()
    assert definitions.NEW_WORK.is_set()


def test_a_job_speaks_the_language_of_whoever_started_it(run_jobs):
    with translation.override("de"):
        job = start(bodies.describe)
    run_jobs()
    assert fresh(job).result["language"] == "de"


@pytest.mark.parametrize(
    ("how", "attempts", "sentence"),
    [
        ("refuses", 1, "That is no spoon."),
        ("crashes", 1, SORRY),
        ("returns rubbish", 1, SORRY),
        ("full disk", 1, "The disk is full."),
        ("database", 3, "broke off each time"),
    ],
)
def test_a_job_that_goes_wrong_ends_with_a_sentence(run_jobs, how, attempts, sentence):
    job = start(bodies.go_wrong, how=how)
    run_jobs()
    job = fresh(job)
    assert (job.status, job.attempts, job.progress) == ("failed", attempts, 0.5)
    assert sentence in job.message


@pytest.mark.parametrize("name", ["tests.jobs.bodies.renamed_since", "builtins.repr"])
def test_a_row_that_names_no_job_fails(run_jobs, name):
    job = Job.objects.create(name=name, language="en-gb")
    run_jobs()
    assert fresh(job).message == SORRY


def test_a_worker_that_lost_its_lease_writes_nothing_more():
    job = start(bodies.describe)
    slow = leases.claim(job.pk)
    leases.recover()
    assert leases.claim(job.pk) is None

    Job.objects.update(lease_until=ago(seconds=1))
    leases.recover()
    later = start(bodies.describe)
    assert list(leases.waiting()) == [later, job]
    quick = leases.claim(job.pk)
    leases.renew(slow, progress=0.9)
    leases.succeed(slow, "stale")
    assert (fresh(job).status, fresh(job).progress) == ("running", 0)
    leases.succeed(quick, "right")
    assert fresh(job).result == "right"


def test_a_night_with_the_computer_off_is_not_taking_too_long(run_jobs):
    job = leases.claim(start(bodies.add, one=1, other=1).pk)
    Job.objects.update(started_at=ago(hours=9), lease_until=ago(hours=9, seconds=-20))
    leases.recover()
    run_jobs()
    assert fresh(job).result == 2


def test_periodic_jobs_start_once_in_each_period(run_jobs, monkeypatch):
    def started():
        schedule.start_due()
        run_jobs()
        return Job.objects.filter(name="jobs.tasks.clear_finished", status="done").count()

    assert [started(), started()] == [1, 1]
    tomorrow = ago(days=-1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert [started(), started()] == [2, 2]


def test_finished_rows_are_cleared_after_a_week(monkeypatch):
    monkeypatch.setitem(definitions.periods(), "monthly", timedelta(days=30))
    for name, finished in [("old", 8), ("young", 6), ("monthly", 8), ("waiting", None)]:
        Job.objects.create(name=name, finished_at=finished and ago(days=finished))
    Job.objects.update(created_at=ago(days=9))
    assert clear_finished(None) == 1
    assert not Job.objects.filter(name="old").exists()


def test_operators_see_jobs_but_not_their_arguments(admin_client, editor_client, run_jobs):
    job = start(bodies.go_wrong, how="refuses")
    run_jobs()
    assert "That is no spoon." in admin_client.get("/admin/jobs/job/").text
    page = admin_client.get(f"/admin/jobs/job/{job.pk}/change/")
    assert "go_wrong" in page.text
    assert "refuses" not in page.text
    assert editor_client.get("/admin/jobs/job/").status_code == 302
