"""A figure's first name, from the name of its file."""

import re
import unicodedata

from games.packs import limits

#: What cameras, scanners and clipboards call a picture, with or without numbers.
_SAYS_NOTHING = re.compile(
    r"img|images?|photo|foto|bild|picture|scan|scanned|screenshot|untitled|unnamed|download"
    r"|capture|drawing|blob|fullsizerender|pasted|whatsapp|copy|edited|dsc[nf]?|dcim|pxl"
)
#: These are a machine's only beside a long number: "camera" alone is a thing.
_BESIDE_NUMBERS = re.compile(
    r"[a-z]{1,2}|mvimg|gopr|cimg|sam|win|pro|pict?|jpe?g|dji|hdr|portrait|night|burst|cover|screen"
    r"|shot|signal|camera|camscanner|document|from|received"
)
_RANDOM = re.compile(r"(?=.*\d)[0-9a-f ]{16,}|tempimage\w+")


def name_from(file_name: str) -> str:
    """Empty if a camera or a program made the name up, as with IMG_1234."""
    stem = re.sub(r"\.[A-Za-z0-9]{2,5}$", "", unicodedata.normalize("NFC", file_name))
    name = " ".join(re.sub(r"\(\d+\)$|[_-]", " ", stem).split())[: limits.MAX_NAME]
    if re.fullmatch(r"\d{1,2}", name):  # A number to feel, not a camera's counter.
        return name
    words = [w for w in re.findall(r"[^\W\d]+", name.lower()) if not _SAYS_NOTHING.fullmatch(w)]
    if re.search(r"\d{4}", name):
        words = [word for word in words if not _BESIDE_NUMBERS.fullmatch(word)]
    if not words or _RANDOM.fullmatch(name.lower()):
        return ""
    is_numbered = re.match(r"\d{2,3}[_-][^\W\d]", stem)  # As in 07-spoon, to keep files in order.
    return name.partition(" ")[2] if is_numbered else name
