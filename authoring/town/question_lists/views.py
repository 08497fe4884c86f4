"""Shows how a pasted list would be read, before anything is added."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from accounts.models import Editor
from authoring.access import for_editors
from authoring.town.access import editable_town_or_404
from authoring.town.question_lists.reading import read_list


@require_POST
@for_editors
def preview(request: HttpRequest, editor: Editor, pack_id: UUID) -> HttpResponse:
    town = editable_town_or_404(editor, pack_id)
    reading = read_list(request.POST.get("list", ""), town.questions)
    return render(request, "authoring/town/questions/_reading.html", {"reading": reading})
