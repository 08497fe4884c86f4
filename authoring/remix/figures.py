"""Takes figures from another pack."""

from django.utils.translation import gettext

from authoring.plugin import new_id
from authoring.remix.offers import OfferedPart, Taken
from games.pouch.checks import has_a_face
from games.pouch.content import Pouches


def offers(hers: Pouches, other: Pouches) -> list[OfferedPart]:
    known = {figure.name.strip().casefold() for figure in hers.figures}
    return [
        OfferedPart(
            f.id, f.name.strip() or gettext("new figure"), f.name.strip().casefold() in known
        )
        for f in other.figures
        if has_a_face(other, f)
    ]


def take(hers: Pouches, other: Pouches, wanted: list[str], _extra: bool) -> Taken:
    data, ids = hers.model_dump(mode="json"), {old: new_id() for old in wanted}
    data["figures"] += [
        other.figure[old].model_dump(mode="json") | {"id": new, "favourite": False}
        for old, new in ids.items()
    ]
    return Taken(data, ids)
