"""A table is refused in words, or becomes a cast that loads and can be checked."""

from authoring.plugin import CannotEdit
from authoring.review import review
from authoring.town.tables import report
from authoring.town.tables.files import read_file
from authoring.town.tables.new_pack import _town_for
from authoring.town.tables.reading import Wishes, read_cast
from authoring.town.tables.sheets import BadTable
from games.town.content import Town
from tests.authoring.town.tables.casts import as_text, as_workbook
from tests.authoring.town.tables.test_files import ods
from tests.fuzz.mutations import changed_text, unzipped, zipped

_ROWS = [
    ["Name", "Hair", "Glasses", "Age", "Likes", "Number"],
    ["Ada", "red", "yes", "5", "cats, dogs", "3 × 4"],
    ["Bo", "black", "no", "6,5", "dogs", "1/2"],
    ["Cy", "blond", "x", "1.200", "", "-7"],
    ["Zoë", "red", "", "7 years", "fish; cats", "20%"],
]


def samples():
    texts = [as_text(_ROWS, delimiter=each) for each in ",;\t|"]
    texts += [as_text(zip(*_ROWS, strict=True)), "Our class\n\n" + texts[0], "1\n2\n3\n12\n"]
    encoded = [texts[0].encode("utf-16"), texts[1].encode("cp1252")]
    return [*(text.encode() for text in texts), *encoded, as_workbook(Cast=_ROWS), ods(_ROWS)]


def mutate(data, rng, scramble):
    if not (entries := unzipped(data)) or rng.random() < 0.1:
        return changed_text(data, rng, scramble)
    name = rng.choice([name for name in entries if "theme" not in name] or list(entries))
    return zipped(entries | {name: changed_text(entries[name], rng, scramble)})


def read(data):
    try:
        reading = read_cast(read_file(data), Wishes())
        town = _town_for(reading, has_board=False)
    except (BadTable, CannotEdit) as refusal:
        str(refusal).encode()
        return False
    "".join(report.lines(reading)).encode()
    review(Town.model_validate_json(town.model_dump_json()))
    return True
