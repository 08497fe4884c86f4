"""A job's row. It is the only truth about the job: Redis carries nothing but its id."""

import uuid

from django.db import models
from django.utils.translation import gettext_lazy as _


class Job(models.Model):
    class Status(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        RUNNING = "running", _("Running")
        DONE = "done", _("Done")
        FAILED = "failed", _("Failed")

    class Kind(models.IntegerChoices):
        ORDINARY = 0, _("Ordinary")
        #: Needs something large, which a process keeps from one such job to the next.
        HEAVY = 1, _("Heavy")
        #: Heavy too, and nobody is held up by it. It lets every other job go first.
        PATIENT = 2, _("Patient")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("name"), max_length=200)
    arguments = models.JSONField(_("arguments"), default=dict)
    language = models.CharField(_("language"), max_length=20)
    kind = models.SmallIntegerField(
        _("kind of job"), choices=Kind, default=Kind.ORDINARY, db_default=Kind.ORDINARY
    )
    #: Which period a periodic job was started for, so that two schedulers start it once.
    period = models.BigIntegerField(_("period"), null=True, blank=True)

    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.WAITING)
    progress = models.FloatField(_("progress"), default=0)
    result = models.JSONField(_("result"), null=True, blank=True)
    message = models.TextField(_("message"), blank=True)

    #: A worker's writes hold only while this is the number of its own attempt.
    attempts = models.PositiveSmallIntegerField(_("attempts"), default=0)
    lease_until = models.DateTimeField(_("lease ends"), null=True, blank=True)

    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    sent_at = models.DateTimeField(_("sent to Redis"), null=True, blank=True)
    started_at = models.DateTimeField(_("started"), null=True, blank=True)
    finished_at = models.DateTimeField(_("finished"), null=True, blank=True)

    class Meta:
        verbose_name = _("job")
        verbose_name_plural = _("jobs")
        constraints = [models.UniqueConstraint("name", "period", name="one_job_a_period")]
        indexes = [models.Index(fields=["status", "created_at"], name="job_queue")]

    def __str__(self) -> str:
        return self.name

    @property
    def is_finished(self) -> bool:
        return self.status in (self.Status.DONE, self.Status.FAILED)
