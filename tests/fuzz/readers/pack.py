"""A pack file is refused in words, or can be checked, written and read again, and started."""

import io
import json
from contextlib import suppress

from PIL import Image

from authoring import refusals
from authoring.pack_files import unpacking
from authoring.review import review
from authoring.starters import read_starter, starters_in
from games.messages import Refused
from games.packs.files import write_pack
from games.registry import WAYS, ways_of
from media import store
from tests.fuzz.mutations import changed_json, changed_text, unzipped, zipped
from tests.support.packs import read_content


def samples():
    files = [write_pack(read_starter(name)) for name in starters_in("en-gb") if name != "hundred"]
    Image.new("RGB", (16, 16), "red").save(photo := io.BytesIO(), "JPEG")
    small = read_starter("pouch").model_dump(mode="json")
    small["figures"] = small["figures"][:3]
    small["figures"][0]["photo"] = store.name_of(photo.getvalue())
    with_photo = write_pack(read_starter("pouch").model_validate(small), lambda _: photo.getvalue())
    return [*files, with_photo, zipped({"inner.pouchtown": with_photo})]


def mutate(data, rng, scramble):
    entries, way = unzipped(data), rng.random()
    if "pack.json" not in entries or way < 0.1:
        return scramble(data)
    text = changed_text(entries["pack.json"], rng, scramble) if way < 0.2 else entries["pack.json"]
    with suppress(ValueError, RecursionError, OverflowError):
        text = json.dumps(changed_json(json.loads(text), rng, scramble)).encode()
    return zipped(entries | {"pack.json": text})


def read(data):
    try:
        with unpacking.unpacked(io.BytesIO(data)) as arrived:
            content, written = arrived.content, write_pack(arrived.content, arrived.read_media)
    except Refused as refusal:
        refusals.in_words(refusal.message).encode()
        return False
    assert read_content(io.BytesIO(written)) == content
    if not any(finding.is_error for finding in review(content)):
        for way in ways_of(content):
            game = WAYS[content.game][way]
            options = game.options.model_validate(game.usual_options(content))
            with suppress(Refused):
                game.see(content, game.start(content, options, "fuzz"), 0)
    return True
