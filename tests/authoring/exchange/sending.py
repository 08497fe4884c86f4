"""A pack file's way into the studio, as a browser without scripts takes it."""

from django.core.files.uploadedfile import SimpleUploadedFile

from jobs import leases
from jobs.running import run_job


def send(client, data, to="/studio/import/", **more):
    return client.post(to, {"file": SimpleUploadedFile("a.pouchtown", data)}, **more)


def look_into(client, data, to="/studio/import/"):
    """The page that she ends on: what is in the file, or why it was refused."""
    sent = send(client, data, to)
    if sent.status_code != 302:
        return sent
    while job := leases.waiting().first():
        run_job(job.pk)
    return client.get(sent.url)


def bring_in(client, data, **answers):
    """Leads to the new pack, or else is the page with the refusal."""
    page = look_into(client, data)
    return client.post(page.request["PATH_INFO"], answers) if page.status_code == 200 else page
