"""Gets the model's weights: from the operator's folder, or once from their publisher."""

import hashlib
import logging
import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from http.client import HTTPException, HTTPResponse
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from django.conf import settings
from filelock import FileLock, Timeout

from media.tracing.model.faults import NoModel

_log = logging.getLogger(__name__)
_NAME = "model.safetensors"
_REVISION = "de431c4043854a71d8101e17995dfe596bf101a5"
_SILENT_SECONDS = 20


@dataclass(frozen=True, slots=True)
class PublishedWeights:
    address: str
    size: int
    sha256: str


def published() -> PublishedWeights:
    # The publisher's own tools take a mirror from this variable too.
    hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
    return PublishedWeights(
        f"{hub}/facebook/sam2.1-hiera-tiny/resolve/{_REVISION}/{_NAME}",
        155_908_064,
        "48c14467e5cf9e51870511feb72c89688e82dd74523142c0538b663e193ac2a7",
    )


def folder_with_weights(report: Callable[[float], None], patience: float) -> Path:
    """Downloads for at most `patience` seconds. The next call goes on from there.

    `report` is called only while there is a download. Raises `NoModel`.
    """
    source = published()
    if settings.MODEL_DIR:
        file = Path(settings.MODEL_DIR) / _NAME
        if not _is_whole(file, source):
            _log.warning("POUCHTOWN_MODEL_DIR: %s is missing, or is not %s", file, source.address)
            raise NoModel("model_folder")
        return file.parent
    file = Path(settings.DATA_DIR) / "model" / _NAME
    if not _is_whole(file, source):
        try:
            _fetch_in_turn(file, source, report, time.monotonic() + patience)
        except OSError as error:
            _log.warning("The model can't be stored in %s (%s).", file.parent, error)
            raise NoModel("model_no_room") from error
    return file.parent


def share_downloaded() -> float | None:
    """None unless a download has begun and is not finished. The web process may ask."""
    size = _size((Path(settings.DATA_DIR) / "model" / _NAME).with_suffix(".part"))
    return min(1, size / published().size) if size and not settings.MODEL_DIR else None


def _is_whole(file: Path, source: PublishedWeights) -> bool:
    try:
        with file.open("rb") as opened:
            return hashlib.file_digest(opened, "sha256").hexdigest() == source.sha256
    except OSError:
        return False


def _fetch_in_turn(
    file: Path, source: PublishedWeights, report: Callable[[float], None], deadline: float
) -> None:
    file.parent.mkdir(exist_ok=True)
    part, lock = file.with_suffix(".part"), FileLock(file.with_suffix(".lock"))
    while not lock.is_locked:
        try:
            lock.acquire(timeout=0.2)
        except Timeout:
            _tell(part, source, report, deadline)
    try:
        if _is_whole(file, source):  # Another process was quicker.
            return
        if _size(part) < source.size:
            _download(part, source, report, deadline)
        if not _is_whole(part, source):
            part.unlink()
            raise NoModel("model_broken")
        part.replace(file)
    finally:
        lock.release()


def _download(
    part: Path, source: PublishedWeights, report: Callable[[float], None], deadline: float
) -> None:
    with _answer(source, _size(part)) as answer:
        # A school's filter may answer with a page of its own, which must not spoil the part.
        is_the_rest = answer.status == 206
        expected = source.size - (_size(part) if is_the_rest else 0)
        is_a_page = answer.headers.get("Content-Type", "").startswith("text/")
        if is_a_page or answer.length not in (None, expected):
            raise NoModel("model_broken")
        with part.open("ab" if is_the_rest else "wb", buffering=0) as file:
            while chunk := _next_chunk(answer):
                file.write(chunk)
                if file.tell() >= source.size:
                    return report(1)
                _tell(part, source, report, deadline)
    raise NoModel("model_offline")


def _answer(source: PublishedWeights, start: int) -> HTTPResponse:
    try:
        request = Request(source.address, headers={"Range": f"bytes={start}-"} if start else {})
        answer: HTTPResponse = urlopen(request, timeout=_SILENT_SECONDS)
    except (OSError, HTTPException, ValueError) as error:
        _log.warning("The model can't be downloaded from %s (%s).", source.address, error)
        if isinstance(error, HTTPError):
            error.close()
        raise NoModel("model_offline") from error
    return answer


def _next_chunk(answer: HTTPResponse) -> bytes:
    try:
        return answer.read1(1 << 20)
    except (OSError, HTTPException):
        return b""


def _tell(
    part: Path, source: PublishedWeights, report: Callable[[float], None], deadline: float
) -> None:
    share = min(1, _size(part) / source.size)
    report(share)
    if time.monotonic() > deadline:
        raise NoModel("model_downloading", percent=int(100 * share))


def _size(file: Path) -> int:
    try:
        return file.stat().st_size
    except FileNotFoundError:
        return 0
