import hashlib
import io

import pytest

from media import store
from tests.support.photos import jpeg


def test_a_picture_is_kept_once_under_its_hash(stored_files):
    red = jpeg("red")
    assert store.keep(red) == store.keep(red) == hashlib.sha256(red).hexdigest() + ".jpg"
    assert store.read(store.name_of(red)) == red
    assert len(stored_files()) == 1


def test_an_upload_is_held_until_it_is_released_however_often(stored_files):
    key = store.hold(io.BytesIO(b"as it came"))
    assert store.held(key) == b"as it came"
    store.release(key)
    store.release(key)
    with pytest.raises(FileNotFoundError):
        store.held(key)
    assert stored_files() == []


def test_an_upload_that_breaks_off_leaves_no_half(stored_files):
    class Breaking(io.BytesIO):
        def read(self, size):
            if self.tell():
                raise OSError("No space left on device")
            return super().read(size)

    with pytest.raises(OSError, match="No space"):
        store.hold(Breaking(bytes(200_000)))
    assert stored_files() == []


def test_a_name_reaches_only_its_own_kind_of_file(stored_files):
    name, key = store.keep(jpeg("red")), store.hold(io.BytesIO(b"as it came"))
    with pytest.raises(FileNotFoundError):
        store.read(f"../held/{key}")
    store.release(f"../pictures/{name[:2]}/{name}")
    assert len(stored_files()) == 2
