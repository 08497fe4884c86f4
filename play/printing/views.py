"""The print page of a version. Whoever may open the version may print it."""

from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_safe

from authoring import versions
from jobs.models import Job
from media.addresses import pictures_under
from media.file_names import file_stem
from media.kits import shelf
from media.kits.choices import PAPERS
from media.kits.registry import KITS, kits_of
from media.links import link_to
from play.printing.choosing import PAPER_COOKIE, read_choices
from play.printing.showing import ready_kit
from play.printing.wishes import Wish, name_on_the_shelf
from play.ways import Way

_HEADERS = {"Cache-Control": "private, max-age=3600", "X-Robots-Tag": "noindex"}
# Some browsers' PDF viewers count as plug-ins, which the site's policy would forbid.
_PDF_POLICY = "script-src 'self'; base-uri 'none'; frame-ancestors 'none'"


# Anybody may have a kit made, so a forged request gains nothing that an honest one would not.
@csrf_exempt
@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, key: str) -> HttpResponse:
    """Only a POST starts work, so that a crawler or a mail program starts none."""
    published, is_asked = _published(key), request.method == "POST"
    form = request.POST if is_asked else request.GET
    choices, problem = read_choices(request, published.content, form)
    wish = Wish(
        published, choices, link_to(request, Way(published, KITS[choices.kit].way).setup_path)
    )
    context = {"published": published, "content": published.content, "choices": choices}
    standing = {"problem": problem} if problem else _standing(request, wish, form, start=is_asked)
    if not is_asked:
        return _whole_page(request, wish, context | standing)
    address = _with_choices(request.path, form)
    if request.headers.get("HX-Request"):
        response = render(request, "printing/_kit.html", context | standing)
        response["HX-Replace-Url"] = address
    else:
        response = redirect(address)
    response.set_cookie(PAPER_COOKIE, choices.paper.key, timedelta(days=365), samesite="Lax")
    return response


@require_safe
def pdf(request: HttpRequest, key: str, digest: str) -> HttpResponse:
    published = _published(key)
    data = shelf.read(name_on_the_shelf(published, digest), "kit.pdf")
    if data is None:
        return redirect("printing:page", key)
    name = f"{file_stem(published.content.title) or 'kit'}.pdf"
    response = HttpResponse(data, content_type="application/pdf", headers=_HEADERS)
    response["Content-Disposition"] = content_disposition_header(False, name) or ""
    response["Content-Security-Policy"] = _PDF_POLICY
    return response


@require_safe
def preview(request: HttpRequest, key: str, digest: str, number: int) -> HttpResponse:
    data = shelf.read(name_on_the_shelf(_published(key), digest), f"{number}.webp")
    if data is None:
        raise Http404
    return HttpResponse(data, content_type="image/webp", headers=_HEADERS)


def _standing(request: HttpRequest, wish: Wish, form: QueryDict, *, start: bool) -> dict[str, Any]:
    # The job is read first: if it ends in between, its kit is found and none is started.
    job = wish.job()
    if about := shelf.about(wish.name):
        return {"kit": ready_kit(request, wish, about), "link": wish.companion}
    if start and (job is None or (job.status == Job.Status.FAILED and "again" in form)):
        job = wish.have_made(for_an_editor=request.user.is_authenticated)
        return {"job": job, "is_busy": job is None}
    return {"job": job}


def _whole_page(request: HttpRequest, wish: Wish, context: dict[str, Any]) -> HttpResponse:
    published, options = wish.published, wish.choices.options
    kit = KITS[wish.choices.kit]
    context |= {"papers": PAPERS.values(), "parts": kit.parts, "options": options}
    context |= {"kits": kits_of(published.content), "is_loose": kit.is_loose_sheets}
    context |= {"studio_path": published.studio_path or _studio_page_before(request)}
    context |= kit.options_context(published.content, options)
    with pictures_under(reverse("play:setup", args=[published.key])):
        return render(request, "printing/page.html", context)


def _studio_page_before(request: HttpRequest) -> str:
    """The page of this site's studio that she came from, or ""."""
    studio = request.build_absolute_uri(reverse("authoring:packs"))
    before = request.headers.get("Referer", "")
    return urlsplit(before).path if before.startswith(studio) else ""


def _with_choices(path: str, form: QueryDict) -> str:
    query = form.copy()
    query.pop("again", None)
    return f"{path}?{query.urlencode()}" if query else path


def _published(key: str) -> versions.Published:
    if (published := versions.by_key(key)) and kits_of(published.content):
        return published
    raise Http404
