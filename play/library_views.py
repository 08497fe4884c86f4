"""The way into a game: the library and a pack's page. Neither needs a cookie."""

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import push_url, replace_url

from accounts.models import SitePolicy
from authoring import versions
from games.players import PETS
from media.links import link_to
from play.browsing import Browsing
from play.embedding import embed_code
from play.pack_facts import ages_of, facts_of
from play.version_pages import show_for
from play.ways import offered_ways, usual_way


@require_safe
def library(request: HttpRequest) -> HttpResponse:
    asked = Browsing.read(request.GET)
    packs, found = versions.search(asked.words, asked.filters, asked.page)
    browsing = asked.at_page(found.page)
    context = {
        "packs": [(each, usual_way(each).screens, ages_of(each.content)) for each in packs],
        "found": found,
        "browsing": browsing,
        "is_narrowed": bool(browsing.words or browsing.filters),
        "menus": browsing.menus(found.offered),
        "longest": versions.LONGEST_SEARCH,
        "previous": browsing.at_page(found.page - 1).path if found.page > 1 else "",
        "next": browsing.at_page(found.page + 1).path if found.page < found.pages else "",
        "without_filters": found.without_filters if browsing.words else 0,
        "visitors_open_files": SitePolicy.current().visitors_open_files,
        "pets": PETS,
    }
    response = render(request, "play/library.html", context)
    if shown := request.headers.get("HX-Current-URL"):
        before = Browsing.read(QueryDict(shown.partition("#")[0].partition("?")[2]))
        stays = browsing == before or browsing.goes_on_typing(before)
        return (replace_url if stays else push_url)(response, browsing.path)
    return response


@require_safe
def pack(request: HttpRequest, slug: str) -> HttpResponse:
    if (published := versions.live(slug)) is None:
        raise Http404
    ways, link = offered_ways(published), link_to(request, request.path)
    context = {
        "other_ways": [each for each in ways[1:] if not each.is_at_a_real_table],
        "real_way": next((each for each in ways if each.is_at_a_real_table), None),
        "pets": PETS,
        "link": link,
        "embed_code": embed_code(link, published.content.title),
        "facts": facts_of(ways[0]),
    }
    return show_for(request, "play/pack.html", ways[0], context)
