"""A stream's address. It is signed, so that opening a stream needs no database."""

from django.core import signing

from play.models import Device

PREFIX = "/events/"
_SALT = "play.live"


def stream_path(device: Device) -> str:
    return PREFIX + signing.Signer(salt=_SALT).sign(f"{device.room.key}.{device.id}")


def holder_of(path: str) -> tuple[str, int] | None:
    """The room's key and the device's id. None if this site did not make the address."""
    try:
        room, _, device = (
            signing.Signer(salt=_SALT).unsign(path.removeprefix(PREFIX)).partition(".")
        )
    except signing.BadSignature:
        return None
    return room, int(device)
