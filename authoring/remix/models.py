"""What a site remembers of a pack that came as somebody else's file."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from authoring.models import Pack


class Origin(models.Model):
    """It is kept beside the draft, so that an untouched import exports as the same bytes."""

    pack = models.OneToOneField(
        Pack, models.CASCADE, primary_key=True, related_name="+", verbose_name=_("pack")
    )
    #: A `Credit`, which the first change puts into the draft.
    credit = models.JSONField(_("credit"))

    def __str__(self) -> str:
        return str(self.credit["title"])
