"""The site's storage: a folder in which a file is either whole or not there."""

import os
import secrets
from pathlib import Path

from django.core.files import File
from django.core.files.storage import FileSystemStorage


class WholeFileStorage(FileSystemStorage):
    """Saving under a name that is taken replaces that file, in one step."""

    def get_available_name(self, name: str, max_length: int | None = None) -> str:
        return name

    def _save(self, name: str, content: "File[bytes]") -> str:
        path = Path(self.path(name))
        path.parent.mkdir(parents=True, exist_ok=True)
        part = path.with_name(f"{secrets.token_hex(8)}.part")
        try:
            with part.open("wb") as file:
                file.writelines(content.chunks())
                file.flush()
                os.fsync(file.fileno())
            try:
                part.replace(path)
            except PermissionError:
                # Windows can't replace a file that is being read. Our names say what a file
                # holds, so the one that is there will do.
                os.utime(path)
        finally:
            part.unlink(missing_ok=True)
        return name
