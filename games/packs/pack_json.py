"""The text of `pack.json`: written one way, and read within limits."""

import json
import re
import sys
from typing import Any

from games.messages import Refused
from games.packs import limits
from games.packs.changes import Document
from games.packs.json_shape import memory_for
from games.packs.parts import Pack

_BLANK = re.compile(r"\s*+")


def dump_pack(content: Pack) -> bytes:
    """A line for each part, so that a person can read it and compare two.

    Defaults are left out and fields are sorted, so that a release which adds or moves a field
    still writes a pack's old bytes.
    """
    data = _plain(content.model_dump(mode="json", exclude_defaults=True))
    head = {"format": content.format, "game": content.game, "title": content.title}
    fields = []
    for name, value in (head | dict(sorted(data.items()))).items():
        if isinstance(value, list) and value:
            members = ",\n".join(f"    {_line(member)}" for member in value)
            fields.append(f"  {_line(name)}: [\n{members}\n  ]")
        else:
            fields.append(f"  {_line(name)}: {_line(value)}")
    return ("{\n" + ",\n".join(fields) + "\n}\n").encode()


def text_within_limits(raw: bytes) -> str:
    """Parsed, 20 MB of empty lists would take half a gigabyte."""
    # One emoji makes Python keep every character in four bytes, and the shape is all ASCII.
    is_utf8 = json.detect_encoding(raw).startswith("utf-8")
    memory = memory_for(raw.decode("latin-1") if is_utf8 else _decoded(raw))
    text = _decoded(raw)
    counted_twice = 4 * (len(raw) - len(text)) if is_utf8 else 0
    if sys.getsizeof(text) + memory - counted_twice > limits.MAX_JSON_MEMORY:
        raise Refused("too_heavy", limit=limits.MAX_JSON_MEMORY // 1_000_000)
    return text


def load_json(text: str) -> Document:
    """The text must come from `text_within_limits`."""
    try:
        data = json.loads(text, object_pairs_hook=_record, parse_int=_whole_number)
    except json.JSONDecodeError as fault:
        is_short = _BLANK.fullmatch(text, fault.pos) or fault.msg.startswith("Unterminated")
        code = "json_cut_off" if is_short else "bad_json"
        raise Refused(code, line=fault.lineno, column=fault.colno) from None
    if not isinstance(data, dict):
        raise Refused("not_a_record")
    return data


def _plain(value: Any) -> Any:
    """PostgreSQL stores -0.0 as 0.0, and SQLite doesn't."""
    if isinstance(value, dict):
        return {name: _plain(member) for name, member in value.items()}
    if isinstance(value, list):
        return [_plain(member) for member in value]
    return value + 0.0 if isinstance(value, float) else value


def _line(value: object) -> str:
    # Keys are sorted because PostgreSQL doesn't keep their order.
    return json.dumps(value, ensure_ascii=False, sort_keys=True)


def _decoded(raw: bytes) -> str:
    try:
        return raw.decode(json.detect_encoding(raw))
    except UnicodeDecodeError as fault:
        raise Refused("not_utf8", line=raw.count(b"\n", 0, fault.start) + 1) from None


def _record(pairs: list[tuple[str, Any]]) -> Document:
    """JSON readers keep the last of two fields with one name, and the first would be lost."""
    record: Document = {}
    for name, value in pairs:
        if name in record:
            raise Refused("repeated_field", name=json.dumps(name[:64])[1:-1])
        record[name] = value
    if len(record) > limits.MAX_JSON_FIELDS:
        raise Refused("too_many_fields", limit=limits.MAX_JSON_FIELDS)
    return record


def _whole_number(digits: str) -> int | float:
    """A number of thousands of digits gets through as infinity, to be refused at its place."""
    return int(digits) if len(digits) < 100 else float("inf")
