"""Changes a sample a little while keeping its structure, so that it gets past the first check."""

import io
import re
import zipfile
from copy import deepcopy

_NUMBERS = [0, 1, -1, 2, 3, 17, 201, 2001, 2**31, 2**63, -(2**63), 10**400, 0.5, 1e-320, 1e308]
_TEXTS = ["", " ", "\0", "\ud83d", "{", "{child}", "%s", "²", "٣", "ß", "a/b", "\u202e", "x" * 300]
_ODD = [*_NUMBERS, *_TEXTS, None, True, False, [], {}, [[]], float("nan"), float("inf")]
ODD_WORDS = [*map(str, _NUMBERS), *(t for t in _TEXTS if t != "\ud83d"), "nan", "inf", "9" * 5000]
_TOKEN = re.compile(rb'"[^"<]*"|-?\d+\.?\d*|\w+|<[^<>]*>|.', re.DOTALL)


def places_in(value):
    """Each (list or dict, key). Of an outline's many points, only the first few."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(len(value), 12)):
            yield value, key
            yield from places_in(value[key])


def changed_json(document, rng, scramble, donors=()):
    """A copy with one value changed. A new value may come from it, or from the `donors`."""
    document = deepcopy(document)
    if not (places := list(places_in(document))):
        return document
    holder, key = rng.choice(places)
    old, way = holder[key], rng.randrange(8)
    if way == 0:
        del holder[key]
    elif way == 1 and isinstance(holder, list):
        holder.insert(rng.randrange(len(holder)), deepcopy(old))
    elif way == 2 and isinstance(old, str):
        holder[key] = scramble(old.encode(errors="ignore")).decode(errors="ignore")
    elif way == 2 and isinstance(old, bool):
        holder[key] = not old
    elif way == 2 and isinstance(old, int | float):
        holder[key] = rng.choice([old + 1, old - 1, -old, old * 10, old * 0])
    elif way <= 5:
        others = [(at, each[at]) for each, at in [*places, *places_in(list(donors))]]
        alike = [v for at, v in others if (at == key if way < 5 else type(v) is type(old))]
        holder[key] = deepcopy(rng.choice(alike))
    else:
        holder[key] = deepcopy(rng.choice(_ODD))
    return document


def changed_text(data, rng, scramble, donor=b""):
    """Markup or a table, with one word, number, quoted value or tag changed."""
    tokens = _TOKEN.findall(data)
    if not tokens or rng.random() < 0.25:
        return scramble(data)
    at, way = rng.randrange(len(tokens)), rng.randrange(6)
    old, others = tokens[at], _TOKEN.findall(donor) + tokens
    if way < 3 and (inner := list(re.finditer(rb'(?<=")[^"=]*(?=")|-?\d+\.?\d*', old))):
        hit = rng.choice(inner)
        new = rng.choice([rng.choice(ODD_WORDS).encode(), scramble(hit[0])])
        tokens[at] = old[: hit.start()] + new + old[hit.end() :]
    else:
        odd = rng.choice(ODD_WORDS).encode()
        tokens[at] = rng.choice([b"", odd, old * 2, rng.choice(others), old + rng.choice(others)])
    return b"".join(tokens)


def zipped(entries):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in entries.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED, 1)
    return file.getvalue()


def unzipped(data):
    """Empty for whatever is no sound zip."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}
    except Exception:
        return {}
