"""Plugs Lost Pets into the studio."""

from django.utils.translation import gettext_lazy as _

from authoring.plugin import Advice, Part, Spot, Studio
from games.town.content import Town

TOWN = Studio[Town](
    title=_("Lost Pets"),
    blurb=_("Make your own town, with its children, houses, keys and hints."),
    empty=Town,
    parts=[
        Part(
            key="houses",
            title=_("Houses"),
            picture="media/art/logo.svg",
            template="authoring/town/_houses.html",
            count=lambda town: len(town.houses),
        )
    ],
    operations={},
    explain=lambda town, problem: Advice(problem.message.code),
    locate=lambda town, place: Spot("houses", place=place),
)
