"""Template tags that draw a figure and its card. Their styles are in `media/pouch/figures.css`."""

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.geometry.outline import Outline
from games.pouch.content import Figure, Pouches
from media.pouch import svg
from media.templatetags.media_files import media_url

register = template.Library()


@register.simple_tag
def figure_shape(outline: Outline | None, css_class: str = "") -> SafeString:
    """A square picture in the colour of the text. It is empty while there is no outline."""
    return format_html(
        '<svg class="figure-shape {}" viewBox="{}" aria-hidden="true">'
        '<path d="{}" fill="currentColor" fill-rule="evenodd"/></svg>',
        css_class,
        svg.view_box(outline) if outline else "0 0 1 1",
        svg.path_data(outline) if outline else "",
    )


@register.simple_tag(takes_context=True)
def figure_picture(context: template.Context, figure: Figure) -> SafeString:
    """A square picture of any figure: its outline, or else its photo, or else its name."""
    if figure.outline:
        return figure_shape(figure.outline)
    if figure.photo:
        url = media_url(context, figure.photo)
        return format_html('<img class="figure-shape" src="{}" alt="" draggable="false"/>', url)
    return format_html('<span class="figure-shape"><bdi>{}</bdi></span>', figure.name)


@register.simple_tag(takes_context=True)
def figure_card(context: template.Context, figure: Figure, css_class: str = "") -> SafeString:
    """The card with its outline, name and photo. It fills the width that CSS gives it."""
    picture, sticker = figure_shape(figure.outline), SafeString()
    if figure.photo and figure.outline:
        sticker = _photo(media_url(context, figure.photo), " is-sticker")
    elif figure.photo:
        picture = _photo(media_url(context, figure.photo), "")
    elif figure.is_just_a_word:
        picture = SafeString()
    return format_html(
        '<span class="figure-card {}"><span class="figure-card-face">{}'
        '<span class="figure-card-name{}" dir="auto">{}</span>{}</span></span>',
        css_class,
        picture,
        _length_class(figure.name, beside_a_sticker=bool(sticker)),
        figure.name,
        sticker,
    )


def _length_class(name: str, *, beside_a_sticker: bool) -> str:
    if beside_a_sticker and (len(name) > 15 or any(len(word) > 9 for word in name.split())):
        return " is-longest"
    return " is-long" if len(name) > (7 if beside_a_sticker else 11) else ""


def _photo(url: str, css_class: str) -> SafeString:
    return format_html(
        '<img class="figure-card-photo{}" src="{}" alt="" draggable="false"/>', css_class, url
    )


@register.filter
def thumbnail(outline: Outline | None) -> Outline | None:
    """For a small picture of a figure."""
    return outline and svg.thumbnail(outline)


@register.filter
def outline_path(outline: Outline) -> str:
    return svg.path_data(outline)


@register.filter
def outline_view_box(outline: Outline) -> str:
    return svg.view_box(outline)


@register.filter
def cover_figures(content: Pouches) -> list[Figure]:
    """The last three, because a copy of the starter differs from it in what was added."""
    return [figure for figure in content.figures if figure.outline or figure.photo][-3:]
