"""Packs as bytes and back, and the library's first page."""

import io

from authoring import versions
from authoring.pack_files import exporting, unpacking


def read_content(file):
    with unpacking.unpacked(file) as arrived:
        return arrived.content


def export_pack(content):
    exporting.export_to(file := io.BytesIO(), content)
    return file.getvalue()


def in_the_library():
    return versions.search("", {}, 1)[0]
