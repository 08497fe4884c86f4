"""Shows a version's figures with their sizes, and gives one or all as a file."""

import io

from django.http import FileResponse, Http404, HttpRequest, HttpResponseBase
from django.shortcuts import render
from django.views.decorators.http import require_safe

from authoring import versions
from media.cutting import files
from media.file_names import file_stem


@require_safe
def cut(request: HttpRequest, key: str) -> HttpResponseBase:
    """Each button sends `get`: a format, and after a colon the figure, if it is only one."""
    published = versions.by_key(key)
    if published is None:
        raise Http404
    thickness = request.GET.get("thickness", str(files.USUAL_THICKNESS))
    pieces, problem = [], ""
    try:
        pieces = files.pieces_of(published.content)
        if "get" in request.GET:
            return _download(published, pieces, str(request.GET["get"]), thickness)
    except files.CantCut as refusal:
        problem = str(refusal)
    context = {
        "published": published,
        "content": published.content,
        "pieces": pieces,
        "problem": problem,
        "thickness": thickness,
        "thinnest": files.THINNEST,
        "thickest": files.THICKEST,
    }
    return render(request, "play/cut.html", context, status=422 if problem else 200)


def _download(
    published: versions.Published, pieces: list[files.CutPiece], wanted: str, thickness: str
) -> FileResponse:
    asked, _, figure = wanted.partition(":")
    kind = next((each for each in files.FORMATS if each == asked), None)
    piece = next((each for each in pieces if each.figure.id == figure), None)
    if kind is None or (figure and piece is None):
        raise Http404
    millimetres = files.read_thickness(thickness) if kind == "stl" else 0
    if piece:
        name, data = f"{piece.stem}.{kind}", piece.file(kind, millimetres)
    else:
        name = f"{file_stem(published.content.title) or 'figures'}-{kind}.zip"
        data = files.zipped(pieces, kind, millimetres)
    return FileResponse(io.BytesIO(data), as_attachment=True, filename=name)
