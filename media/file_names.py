"""A name for a downloaded file that any system can store."""

import re
import unicodedata

_LONGEST_NAME_BYTES = 120
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)


def file_stem(name: str) -> str:
    """Keeps the letters, marks and digits of any script."""
    name = unicodedata.normalize("NFKC", name)
    kept = "".join(sign if unicodedata.category(sign)[0] in "LMN" else " " for sign in name)
    stem = "-".join(kept.split()).encode()[:_LONGEST_NAME_BYTES].decode(errors="ignore")
    return f"{stem}-1" if _WINDOWS_DEVICES.fullmatch(stem) else stem
