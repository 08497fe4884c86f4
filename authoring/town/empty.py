"""What an editor starts from: the smallest town that can be played, or a riddle with no cast."""

from django.http import QueryDict

from authoring.town.operations.houses import fill_town
from authoring.town.operations.making import fill_cast
from authoring.town.operations.pins import add_toy
from authoring.town.rewriting import Rewrite
from games.town.content import Cell, Town
from media.languages import editors_language


def empty_town() -> Town:
    edit = Rewrite(Town(language=editors_language(), clearing=Cell(x=6, y=0)))
    for operation in (fill_cast, fill_town, add_toy):
        operation(edit, QueryDict())
    return edit.now()


def empty_riddle() -> Town:
    return Town(language=editors_language(), has_board=False)
