"""The picture of a question that earns a hint, or of one of its answers."""

from typing import Any

from django import template
from django.utils.safestring import SafeString

from media import svg
from media.templatetags.town_art import picture
from media.town.question_words import Worded, WordedAnswer

register = template.Library()


@register.simple_tag
def question_picture(shown: Worded | WordedAnswer, **options: Any) -> SafeString:
    """The editor's picture, which is square; or ten-frames, which are wide; or nothing."""
    if shown.frames is None:
        return picture(shown.picture, **options)
    body = svg.render("town/_ten_frames", frames=shown.frames)
    return svg.whole_or_placed(body, shown.frames.box, options)
