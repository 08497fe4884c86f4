"""What the studio's fragments on licences and other packs need to know."""

from collections.abc import Mapping
from typing import Any

from django import template

from authoring.access import role_of
from authoring.colleagues.models import Role
from authoring.remix import chooser
from authoring.remix.chain import unnamed_origin
from authoring.remix.questions import questions_for
from games.packs import licences
from games.packs.parts import Pack
from media.licence_words import credit_words

register = template.Library()


@register.simple_tag(takes_context=True)
def licence_choice(context: Mapping[str, Any]) -> dict[str, Any]:
    content: Pack = context["content"]
    role = role_of(context["user"], context["pack"])
    at_odds = licences.at_odds(content.credits) or ()
    return {
        "is_hers": role == Role.OWNER,
        "may_edit": role != Role.VIEWER,
        "origin": unnamed_origin(context["pack"], content),
        "suggested": not content.licence and licences.nearest(content.credits, "CC-BY-4.0"),
        "questions": questions_for(content),
        "has_media": bool(content.for_others().files()),
        "lacks_name": licences.TERMS[content.licence].name and not content.author.strip(),
        "sources": [
            (
                line,
                credit.permitted or credit in at_odds or not licences.allows_remix(credit.licence),
            )
            for line, credit in zip(credit_words(content), content.credits, strict=True)
        ],
    }


@register.simple_tag(takes_context=True)
def parts_chooser(context: Mapping[str, Any], kind: str) -> dict[str, Any]:
    return chooser.page(
        context["user"], context["pack"], context["content"], kind, context["query"]
    )
