"""A test client whose every answer goes to a reader, and which can follow all links."""

from urllib.parse import parse_qs, urljoin, urlsplit

from django.test import Client
from django.urls import Resolver404, resolve

#: These hold no text of anybody's, or would change the language.
_PASSED_OVER = ("/static/", "/language/", "/tablets/", "/pack-format/", "/pictures/", "/icon-")


class Visitor(Client):
    def __init__(self, reader, editor=None):
        super().__init__()
        self.reader, self._seen = reader, set()
        if editor:
            self.force_login(editor)

    def request(self, **request):
        response = super().request(**request)
        where = f"{request['PATH_INFO']}?{request.get('QUERY_STRING', '')}"
        response.fields = self.reader.response(response, where)
        response.links = self.reader.links
        return response

    def crawl(self, *starts, within="/", but=()):
        """Opens one page of each kind. Gives the fields that were whole on any of them."""
        waiting, fields = list(starts), set()
        while waiting:
            url = waiting.pop(0)
            response = self.get(url)
            assert response.status_code < 400 or url not in starts, url
            fields |= response.fields
            for link in [response.url] if response.status_code == 302 else response.links:
                parts = urlsplit(urljoin(url, link))
                is_ours = parts.netloc in ("", "testserver") and parts.path.startswith(within)
                is_ours &= not any(piece in link for piece in but)
                if is_ours and (kind := _kind(parts)) and kind not in self._seen:
                    self._seen.add(kind)
                    waiting.append(f"{parts.path}?{parts.query}")
        return fields


def _kind(parts):
    """One open row stands for all the rows of its list."""
    if parts.path.startswith(_PASSED_OVER) or parts.path.endswith((".webp", ".jpg")):
        return None
    try:
        match = resolve(parts.path)
    except Resolver404:
        return None
    query = parse_qs(parts.query)
    part = match.kwargs["key"] if match.view_name == "authoring:part" else ""
    told_apart = [query.get(name, [""])[0] for name in ("view", "tab", "csv")]
    return match.route, part, *told_apart, *sorted(query.keys() - {"page", "at", "place"})
