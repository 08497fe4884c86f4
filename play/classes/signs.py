"""The picture and colour by which children who can't read know their table."""

from dataclasses import dataclass

from media import art

# None is a pet or part of a picture code. They are on printed cards, so the order never changes.
_PICTURES = (
    "houses/rocket", "houses/toadstool", "houses/whale", "houses/teapot", "houses/castle",
    "houses/snail", "houses/pumpkin", "houses/boot", "houses/cake", "houses/boat",
    "houses/crown", "houses/cactus", "houses/balloon", "houses/igloo", "houses/windmill",
    "houses/wheels", "houses/tent", "houses/lighthouse", "houses/pineapple", "houses/clock",
    "houses/cheese", "houses/tree", "stickers/ladybird", "stickers/strawberry", "stickers/bird",
    "stickers/leaf", "stickers/snowflake", "stickers/paintbrush", "stickers/music", "stickers/rain",
)  # fmt: skip
_COLOURS = ("blue", "green", "yellow", "red", "purple", "orange", "sky", "pink")


@dataclass(frozen=True)
class Sign:
    number: int

    @property
    def picture(self) -> str:
        return _PICTURES[self.number - 1]

    @property
    def colour(self) -> str:
        return _COLOURS[(self.number - 1) % len(_COLOURS)]

    @property
    def name(self) -> str:
        return art.label(self.picture)
