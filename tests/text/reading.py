"""Parses whatever the site sends, and finds out what has become of the samples in it."""

import csv
import io
import json
import re
import zipfile
from collections import Counter, defaultdict
from contextlib import suppress
from email.message import Message
from html.parser import HTMLParser
from xml.etree import ElementTree

import openpyxl
import pypdfium2

from tests.text.samples import FORMULA_SIGNS, MARK

_SAFE_NAME = re.compile(r"\w[\w .()-]*")
_KINDS = {
    "text/html": "html",
    "image/svg+xml": "svg",
    "application/pdf": "pdf",
    "text/csv": "csv",
    "application/zip": "zip",
    "application/json": "json",
    "application/manifest+json": "json",
    "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet": "xlsx",
}


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.names, self.texts, self.links = set(), [], []
        #: The words in its pictures, where each line is an element.
        self.drawn, self._is_in_svg_text = "", False
        self.feed(source)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.names.add(tag)
        self._is_in_svg_text = tag in ("text", "tspan")
        for name, value in attrs:
            self.names.add(name)
            self.texts.append(value or "")
            if (tag, name) in (("a", "href"), ("img", "src")) or name == "hx-get":
                self.links.append(value)
        if (given := dict(attrs)).get("rel") == "manifest":
            self.links.append(given["href"])

    def handle_data(self, data):
        if self._is_in_svg_text:
            self.drawn += data
        else:
            self.texts.append(data)


def _strings(value):
    if isinstance(value, dict):
        value = [*value, *value.values()]
    if isinstance(value, list):
        return [text for inner in value for text in _strings(inner)]
    return _unpacked(value) if isinstance(value, str) else []


def _unpacked(text):
    """Scripts get their data as JSON, in attributes too."""
    if text.lstrip().startswith(("{", "[", '"')):
        with suppress(ValueError):
            return _strings(json.loads(text))
    return [text]


def _squeezed(text):
    """Lines break anywhere, and a direction mark is no part of a text."""
    return re.sub(r"[\s\u00ad\u200b\u2066-\u2069]", "", text)


class Reader:
    """`whole` has the fields that came through letter for letter, for each kind of output."""

    def __init__(self, samples):
        self.samples, self.faults, self.links = samples, [], []
        self.whole, self.counts = defaultdict(set), Counter()
        #: Also those that were cut short.
        self.begun = defaultdict(set)

    def response(self, response, where):
        """Gives the fields that are whole in it. If it is a page, `links` then has its links."""
        data = b"".join(response) if response.streaming else response.content
        headers = Message()
        for name, value in response.items():
            headers[name] = value
        if name := headers.get_filename():
            self._name(name, where)
        self.links = []
        return self.read(_KINDS.get(headers.get_content_type()), data, where)

    def read(self, kind, data, where):
        if not data or not hasattr(self, f"_{kind}"):
            return set()
        self.counts[kind] += 1
        texts = getattr(self, f"_{kind}")(data, where)
        found = {field for text in texts for field in self._whole_in(text, where)}
        self.whole[kind] |= found
        joined = _squeezed("|".join(texts))
        self.begun[kind] |= {self.samples.fields[mark] for mark in MARK.findall(joined)}
        return found

    def _whole_in(self, text, where):
        # The button that mends a radio's line offers it without its stray braces.
        if "ø" not in text or text.startswith("Say “"):
            return
        text = _squeezed(text)
        for mark in MARK.finditer(text):
            tail, rest = _squeezed(self.samples.tails[mark[0]]), text[mark.end() :]
            same = next((n for n, sign in enumerate(tail) if rest[n : n + 1] != sign), len(tail))
            if same == len(tail):
                yield self.samples.fields[mark[0]]
            # It may be cut short with an ellipsis, or have become a file's name.
            elif not rest[same:].startswith("…") and not rest.startswith("-zq-zq-"):
                field = self.samples.fields[mark[0]]
                self.faults.append(f"{where}: {field} became {text[mark.start() :][:70]!r}")

    def _markup(self, names, where):
        if made := [name for name in names if re.search("zq|[ø'\"]", name)]:
            self.faults.append(f"{where}: a sample made the elements or attributes {made}")

    def _name(self, name, where):
        self.counts["name"] += 1
        self.begun["name"] |= {self.samples.fields[mark] for mark in MARK.findall(name)}
        if not _SAFE_NAME.fullmatch(name):
            self.faults.append(f"{where}: a file is called {name!r}")

    def _html(self, data, where):
        page = Page(data.decode())
        self._markup(page.names, where)
        self.links = page.links
        # The code for embedding is shown as text, and is to be pasted as markup.
        for code in [text for text in page.texts if text.startswith("<iframe")]:
            self._markup((pasted := Page(code)).names, where)
            page.texts.remove(code)
            page.texts += pasted.texts
        return [inner for text in (*page.texts, page.drawn) for inner in _unpacked(text)]

    def _svg(self, data, where):
        root = ElementTree.fromstring(data)
        self._markup([name for each in root.iter() for name in (each.tag, *each.attrib)], where)
        return [*root.itertext(), *(v for each in root.iter() for v in each.attrib.values())]

    def _pdf(self, data, where):
        with pypdfium2.PdfDocument(data) as document:
            self.counts["pdf page"] += len(document)
            pages = [page.get_textpage().get_text_range() for page in document]
            return [*pages, *document.get_metadata_dict().values()]

    def _csv(self, data, where):
        cells = [cell for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))) for cell in row]
        if formulas := [cell for cell in cells if cell.lstrip().startswith(tuple(FORMULA_SIGNS))]:
            self.faults.append(f"{where}: a spreadsheet would run {formulas[0]!r}")
        return cells

    def _xlsx(self, data, where):
        book = openpyxl.load_workbook(io.BytesIO(data))
        cells = [c for sheet in book for row in sheet for c in row if isinstance(c.value, str)]
        for cell in cells:
            # Without the prefix, it would become a formula as soon as she edits the cell.
            is_bare = cell.value.startswith(tuple(FORMULA_SIGNS)) and not cell.quotePrefix
            if cell.data_type != "s" or is_bare:
                self.faults.append(f"{where}: a spreadsheet would run {cell.value!r}")
        return [cell.value for cell in cells]

    def _zip(self, data, where):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            for path in archive.namelist():
                for name in path.split("/"):
                    self._name(name, where)
                kind = path.rpartition(".")[2].replace("pouchtown", "zip")
                self.read(kind, archive.read(path), f"{where} {path}")
        return []

    def _json(self, data, where):
        return _strings(json.loads(data))

    def _txt(self, data, where):
        return [data.decode()]

    def _mail(self, message, where):
        if message.get_content_type() != "text/plain":
            self.faults.append(f"{where}: it is {message.get_content_type()}")
        return [*map(str, message.values()), message.get_payload(decode=True).decode()]
