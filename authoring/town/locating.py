"""The page, and the open row, on which each place of a town is edited."""

from authoring.plugin import Spot
from games.town.content import Town

_PINS = ("key_holder", "home", "in_forest", "friend")
_OF_THE_BOARD = ("houses", "hall", "crossroads", "paths", "river", "clearing", "toys", "stars")


def locate(town: Town, place: str) -> Spot:
    parts, its_id, field = [*place.split("/"), "", ""][:3]
    if not town.has_board and (field in _PINS or parts in _OF_THE_BOARD):
        return Spot("rules")
    if field in _PINS:
        return Spot("keys", its_id, place)
    match parts:
        case "children" | "host" | "cards" | "card_trait":
            return Spot("children", its_id, place)
        case "traits":
            return Spot("children", its_id, place, {"view": "traits"})
        case "toys" | "stars":
            return Spot("keys", its_id, place)
        case "hints":
            return Spot("hints", its_id, place)
        case "story" | "owner":
            return Spot("hints", "", place, {"view": "story"})
        case "hint_language" | "hint_voice":
            return Spot("hints", "", place)
        case "questions":
            return Spot("questions", its_id, place)
        case "made_questions" | "questions_like_hints":
            return Spot("questions", "", place)
        case "lines":
            return Spot("radio", its_id, place)
        case "rules" | "riddle" | "has_board":
            return Spot("rules", "", place)
        case "crossroads":
            return Spot("houses", its_id, place, {"view": "crossroads"})
        case "paths":
            return _path(town, its_id, place)
    return Spot("houses", its_id if parts == "houses" else "", place)


def _path(town: Town, path_id: str, place: str) -> Spot:
    """A path is listed at each of its ends."""
    ends = [end for path in town.paths if path.id == path_id for end in (path.start, path.end)]
    for end in sorted(ends, key=lambda end: end not in town.house):
        if end in town.house:
            return Spot("houses", end, place)
        if end in town.crossroad:
            return Spot("houses", end, place, {"view": "crossroads"})
    return Spot("houses", "", place)
