"""The library's index, which follows from the packs, and the operator's verdicts, which don't."""

from django.db import models


class Listing(models.Model):
    """A pack's place in the index. It keeps it while unlisted, so listing anew gains no rank."""

    pack = models.OneToOneField("authoring.Pack", models.CASCADE, related_name="listing")
    #: The version that is in the index. None while the pack is not.
    version = models.ForeignKey("authoring.Version", models.SET_NULL, null=True, related_name="+")
    #: The terms that have this place, a line each, so that it can be taken out of them.
    terms = models.TextField(blank=True)
    #: The edition of the rules by which the terms were made.
    scheme = models.PositiveSmallIntegerField(default=0)
    waiting_since = models.DateTimeField(null=True, db_index=True)

    def __str__(self) -> str:
        return f"listing {self.pk}"


class Term(models.Model):
    """The beginning of a word or a filter's value, with all the listings that have it."""

    kind = models.CharField(max_length=10)
    text = models.CharField(max_length=40)
    #: A compressed bitmap: bit N stands for the listing with the id N.
    places = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["kind", "text"], name="each_term_once")]

    def __str__(self) -> str:
        return f"{self.kind}:{self.text}"


class Verdict(models.Model):
    """What an operator has decided of a pack. Content is named by its digest."""

    pack = models.OneToOneField(
        "authoring.Pack", models.CASCADE, primary_key=True, related_name="verdict"
    )
    approved = models.CharField(max_length=64, blank=True)
    #: Later versions need no approval.
    is_trusted = models.BooleanField(default=False)
    declined = models.CharField(max_length=64, blank=True)
    why_declined = models.TextField(blank=True)
    taken_down_at = models.DateTimeField(null=True, db_index=True)
    why_taken_down = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"verdict on {self.pk}"
