"""`{% media_url name %}`: the address of a stored picture, for whoever is shown this page."""

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token

from media.addresses import address_of, pictures_under

register = template.Library()


@register.simple_tag(takes_context=True)
def media_url(context: template.Context, name: str) -> str:
    """A page of several packs says in `pictures_at` under which address this one's files are."""
    with pictures_under(context.get("pictures_at")):
        return address_of(name)


class _PicturesUnder(template.Node):
    def __init__(self, folder: FilterExpression, nodelist: NodeList) -> None:
        self.folder, self.nodelist = folder, nodelist

    def render(self, context: template.Context) -> str:
        with pictures_under(self.folder.resolve(context)):
            return self.nodelist.render(context)


@register.tag
def picturesunder(parser: Parser, token: Token) -> template.Node:
    """A block that draws another pack's things, with their files under the address it is given."""
    folder = parser.compile_filter(token.split_contents()[1])
    nodelist = parser.parse(("endpicturesunder",))
    parser.delete_first_token()
    return _PicturesUnder(folder, nodelist)
