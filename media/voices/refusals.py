"""Why a recording is refused. This much is known without loading a codec."""

from django.utils.translation import gettext

from games.packs import limits


class BadSound(Exception):
    """Its text is a sentence for the editor."""


def refuse_by_size(size: int) -> None:
    if not size:
        raise BadSound(gettext("The file is empty. Record it again."))
    if size > limits.MAX_RECORDING_BYTES:
        words = gettext("This recording is too large. The limit is %(limit)d MB.")
        raise BadSound(words % {"limit": limits.MAX_RECORDING_BYTES // 2**20})


def too_long() -> BadSound:
    words = gettext("This recording is too long. The limit is %(limit)d minutes.")
    return BadSound(words % {"limit": limits.MAX_RECORDING_SECONDS // 60})
