"""How changes reach the devices of a room. docs/live.md gives the whole picture."""

from play.live.telling import announce, changed

__all__ = ["announce", "changed"]
