"""How changes reach the devices of a room: docs/reference/development.md."""

from play.live.telling import announce, changed

__all__ = ["announce", "changed"]
