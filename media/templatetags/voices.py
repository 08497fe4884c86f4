"""How a line is said in a room, and the control with which it is recorded in the studio."""

import json
from typing import Any

from django import template
from django.forms.utils import flatatt
from django.utils.safestring import SafeString
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy

from games.packs.parts import Pack
from media.templatetags.media_files import media_url
from media.town.line_groups import PLACEHOLDER_NAMES
from media.town.speech import Line
from media.voices.asides import aside
from media.voices.pieces import Phrase, Piece, steps_of
from media.voices.sayings import Saying, saying_at

register = template.Library()
register.simple_tag(aside)


@register.simple_tag(takes_context=True)
def spoken(context: template.Context, line: Phrase | Line) -> SafeString:
    """The attributes that play/radio-voice.js reads. The page's `content` has the recordings."""
    content: Pack = context["content"]
    steps = [
        {"text": step.text, "needed": step.is_needed}
        | ({"url": media_url(context, step.sound)} if step.sound else {})
        for step in steps_of(content, line.source, line.wording, line.values, line.named)
    ]
    return flatatt(
        {
            "lang": line.language or None,
            "data-speaker": _speaker(content, getattr(line, "speaker", "radio")),
            "data-voice": line.voice or None,
            "data-steps": json.dumps(steps, ensure_ascii=False) if steps else None,
        }
    )


@register.inclusion_tag("media/voices/_record_button.html", takes_context=True)
def record_button(
    context: template.Context, place: str, text: str, listen: bool = False, **voice: str
) -> dict[str, Any]:
    """With `listen`, the browser says what isn't recorded, in this `language` and `voice`."""
    saying = saying_at(context["content"], place, str(text))
    return {
        "saying": saying,
        "short": Truncator(_outline(saying)).chars(60),
        "pieces": json.dumps(_pieces(context, saying), ensure_ascii=False),
        "removal": json.dumps({"place": place}),
        "listen": listen or any(saying.recorded),
        "language": voice.get("language") or context["content"].language,
        "voice": voice.get("voice", ""),
    }


@register.filter
def shown(piece: Piece) -> str:
    """A placeholder goes by what it stands for."""
    names = {**PLACEHOLDER_NAMES, "count": gettext_lazy("the number")}
    return str(names.get(piece.placeholder, piece.text))


def _speaker(content: Pack, speaker: str) -> str | None:
    """A child goes by its number in the cast, so that neighbours sound least alike."""
    kind, _, child = speaker.partition("/")
    if kind == "children":
        return str(list(getattr(content, "child", [child])).index(child))
    return None if kind == "radio" else kind


def _outline(saying: Saying) -> str:
    return "".join("…" if piece.placeholder else piece.text for piece, _ in saying.pieces)


def _pieces(context: template.Context, saying: Saying) -> list[dict[str, object]]:
    return [
        {"text": shown(piece)}
        | ({"isName": True} if piece.placeholder else {})
        | ({} if piece.number is None else {"number": piece.number, "words": piece.words})
        | ({"url": media_url(context, recording.sound)} if recording else {})
        for piece, recording in saying.pieces
    ]
