"""What pages show of colleagues. A part's context knows the draft, but not its pack."""

import json
from collections.abc import Mapping
from typing import Any

from django import template
from django.urls import reverse

from accounts import newcomers
from authoring.clashes import Clash
from authoring.colleagues import membership
from authoring.colleagues.models import GIVEN_ROLES, Role
from authoring.field_limits import limit_attributes
from media.links import link_to

register = template.Library()


@register.simple_tag(takes_context=True)
def team_of_the_pack(context: Mapping[str, Any]) -> dict[str, Any]:
    """Only the owner is given the links."""
    pack = context["pack"]
    team = {"colleagues": list(pack.colleagues.select_related("editor").order_by("id"))}
    if context["role"] != Role.OWNER:
        return team
    invitations = list(membership.open_invitations().filter(pack=pack).order_by("role"))
    wanted = [one for one in invitations if one.role == context["query"].get("link")]
    shown = next(iter(wanted or invitations), None)
    path = shown and reverse("colleagues:invited", args=[shown.token])
    return {
        **team,
        "roles": GIVEN_ROLES,
        "heirs": [one for one in team["colleagues"] if one.role == Role.EDITOR],
        "shown": shown,
        "link": path and link_to(context["request"], path),
        "other_links": [one for one in invitations if one != shown],
        "makes_accounts": newcomers.colleagues_may_join(),
    }


@register.simple_tag(takes_context=True)
def choices_in(context: Mapping[str, Any], clash: Clash) -> dict[str, Any]:
    """What each of the clash's buttons sends the edit again with, as JSON."""
    ways = clash.ways or {"mine": {"seen": str(context["pack"].revision)}}
    limits = limit_attributes(type(context["content"]), clash.place) if clash.stored else {}
    return {name: json.dumps(way) for name, way in ways.items()} | {
        "longest": str(limits.get("maxlength") or "")
    }
