"""Packs as bytes and back, and the library's first page."""

import io

from authoring import pack_files, versions


def read_content(file):
    with pack_files.unpacked(file) as arrived:
        return arrived.content


def export_pack(content):
    pack_files.export_to(file := io.BytesIO(), content)
    return file.getvalue()


def in_the_library():
    return versions.search("", {}, 1)[0]
