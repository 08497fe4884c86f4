"""Backups that `backup` would not write, sealed as docs/reference/backups.md describes."""

import hashlib
import zipfile


def members_of(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(folder, members):
    with zipfile.ZipFile(folder / "forged.zip", "w") as archive:
        for name, content in members.items():
            if content is not None:
                archive.writestr(name, content)
    return folder / "forged.zip"


def resealed(path, folder, changes):
    """A change to None takes a member out."""
    members = members_of(path) | changes | {"seal": None}
    lines = "".join(
        f"{hashlib.sha256(content).hexdigest()}  {name}\n"
        for name, content in members.items()
        if content is not None
    )
    return zipped(folder, members | {"seal": hashlib.sha256(lines.encode()).hexdigest()})
