"""Links in the Markdown files, and pages of the docs that the source names, lead somewhere."""

import os
import re
from pathlib import Path

ROOT = Path(__file__).parents[1]
NOT_OURS = {"node_modules", "__pycache__", "build", "dist"}
SOURCE = {"", ".py", ".js", ".css", ".html", ".txt", ".typ", ".toml", ".yaml", ".sh", ".bat"}


def _files(suffixes):
    for folder, inner, names in os.walk(ROOT):
        inner[:] = [name for name in inner if name not in NOT_OURS and not name.startswith(".")]
        yield from (Path(folder, name) for name in names if Path(name).suffix in suffixes)


def _prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def _anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.+)", _prose(page))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def _leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in _anchors(target))


def test_every_link_and_every_named_page_exists():
    links = [
        (link, page)
        for page in _files({".md"})
        for link in re.findall(r'(?:\]\(|<img src=")(?!\w+:)([^)"]+)', _prose(page))
    ]
    named = [
        (name, file)
        for file in _files(SOURCE)
        for name in re.findall(r"\bdocs/[\w/-]+\.md", file.read_text("utf-8", errors="replace"))
    ]

    assert links
    assert named
    assert [(link, page) for link, page in links if not _leads_somewhere(link, page)] == []
    assert [(name, file) for name, file in named if not (ROOT / name).exists()] == []
