"""Lets a school's site show the player's pages in a frame."""

from django.http import HttpRequest, HttpResponse

from accounts.next_view import NextView


def let_play_be_framed(get_response: NextView) -> NextView:
    """The player's pages read no login, so a page around them has nothing to trick anybody into."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.resolver_match and request.resolver_match.namespace == "play":
            # What Django's and django-csp's own decorators set.
            vars(response).update(
                xframe_options_exempt=True, _csp_replace={"frame-ancestors": None}
            )
        return response

    return middleware
