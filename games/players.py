"""What players choose in every game: a pet each, so that nobody types a name, and a level."""

from typing import Literal, get_args

Pet = Literal["dog", "cat", "rabbit", "duck", "frog", "pig"]
PETS: tuple[Pet, ...] = get_args(Pet)

Level = Literal["little", "easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = get_args(Level)


def each_once(pets: list[Pet]) -> list[Pet]:
    """Validates the pets of a game's options."""
    if len(set(pets)) != len(pets):
        raise ValueError("two players can't be the same pet")
    return pets
