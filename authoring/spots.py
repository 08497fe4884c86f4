"""The address of a spot in the studio."""

from urllib.parse import quote, urlencode

from django.urls import reverse

from authoring.models import Pack
from authoring.plugin import Spot

#: The session's key for where "Back to the studio" leads from a playtest.
PLAYTESTED_FROM = "playtested_from"


def path_to(pack: Pack, spot: Spot) -> str:
    """The place goes after the #, because only the browser needs it."""
    query = {name: value for name, value in {"open": spot.open_id, **spot.query}.items() if value}
    path = reverse("authoring:part", args=[pack.pk, spot.part])
    if query:
        path += f"?{urlencode(query)}"
    return f"{path}#{quote(spot.place)}" if spot.place else path
