"""Packs with no board, made as the studio's first step makes them."""

from functools import cache

from django.http import QueryDict

from authoring.town.operations import making
from authoring.town.rewriting import Rewrite
from games.town.content import Town


def _made(operation, query):
    edit = Rewrite(Town(title="Who is it?", has_board=False))
    operation(edit, QueryDict(query))
    return edit.now()


@cache
def faces(count):
    return _made(making.make_cast, f"count={count}")


@cache
def numbers(first, last):
    return _made(making.make_numbers, f"first={first}&last={last}")
