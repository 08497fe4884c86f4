"""Towns that play like the starter, but share no id, name or map, and so no drawing."""

import json
import re
import secrets
from pathlib import Path

from benchmarks.shared_rooms import query, starter

_BESIDE = """insert into authoring_version
    (pack_id, key, number, content, left_out, note, created_at)
    select pack_id, ?, ?, ?, left_out, note, created_at from authoring_version where key = ?"""


def another_town(database: Path | str, number: int) -> tuple[str, str]:
    """The key and the content of a new version. Each `number` can be had once."""
    its_key, content = starter(database, "town")
    town = json.loads(content)
    for part in (*town["children"], *town["houses"]):
        part["name"] += f" {number}"
    kinds = ("children", "houses", "crossroads", "paths")
    ids = "|".join(part["id"] for kind in kinds for part in town[kind])
    content = re.sub(f'(?<!"feature": )"({ids})"(?!:)', rf'"\1-{number}"', json.dumps(town))
    query(database, _BESIDE, key := secrets.token_hex(12), 1000 + number, content, its_key)
    return key, content
