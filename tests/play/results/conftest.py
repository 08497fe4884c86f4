from tests.play.classes.conftest import each_game, pouch, teacher, town, wait  # noqa: F401
