"""The site's addresses and one more view, which does the least that a stored move can."""

import time

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.views.decorators.csrf import csrf_exempt

from play.models import Move, Room
from pouchtown import urls


@csrf_exempt
def _bare(request: HttpRequest, room_id: int) -> HttpResponse:
    with transaction.atomic():
        room = Room.objects.get(id=room_id)
        # A database may skip writing what hasn't changed.
        state, revision = room.state[1:] + room.state[0], room.revision + 1
        Room.objects.filter(id=room_id).update(state=state, revision=revision)
        tap, move = request.POST["id"], request.POST["move"]
        Move.objects.create(
            room=room, revision=revision, tap=tap, seat=0, move=move, at=time.time()
        )
    return HttpResponse(str(revision))


# An address that looks like a tap's gets the taps' thread, and is spared the middleware.
urlpatterns = [
    path("play/bare-<int:room_id>/move/", _bare),
    path("bare/<int:room_id>/", _bare),
    *urls.urlpatterns,
]
