"""Makes a pack's kit. Users' text reaches Typst only as JSON data, and so is never markup."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from django.core.serializers.json import DjangoJSONEncoder
from django.utils import translation

from games.packs.parts import Pack
from media.kits import characters, fonts
from media.kits.choices import PAPERS, Choices, Paper
from media.kits.frame import frame_of
from media.kits.press import Press
from media.kits.print_dialog import at_actual_size
from media.kits.registry import KITS, kits_of
from media.languages import product_language

_HERE = Path(__file__).parent
_LAID_OUT = 0.6


@dataclass(frozen=True)
class MadeKit:
    pdf: bytes
    #: For each page, the key of its part, and whether it is a "front", a "back" or "empty".
    pages: list[dict[str, str]]
    unprintable: list[characters.Unprintable]


def default_choices(content: Pack, paper: Paper = PAPERS["a4"], key: str = "") -> Choices:
    """Of the kit with this key if the pack has it, and else of its usual one."""
    key = key if key in kits_of(content) else kits_of(content)[0]
    kit = KITS[key]
    parts = tuple(part.key for part in kit.parts if part.is_default)
    options = kit.read_options(content, None)
    return Choices(paper, saves_ink=False, two_sided=False, parts=parts, options=options, kit=key)


def _link_for(content: Pack, choices: Choices, companion: str) -> str:
    """What the QR code holds, given the address of the version's companion."""
    query = urlencode(KITS[choices.kit].link_query(content, choices.options), doseq=True)
    return f"{companion}?{query}" if query else companion


def make_kit(
    content: Pack,
    choices: Choices,
    *,
    link: str,
    read_picture: Callable[[str], bytes],
    version: int | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> MadeKit:
    """`link` is the address of the companion, or "" if there is none. Raises `LostPicture`."""
    kit = KITS[choices.kit]
    # The pages are in the pack's language, and what she is told meanwhile stays in hers.
    tell = translation.override(translation.get_language())(progress)
    press = Press(choices, read_picture, lambda done: tell(done * _LAID_OUT))
    with translation.override(product_language(content.language)):
        frame = frame_of(kit, content, press, link and _link_for(content, choices, link), version)
        text = json.dumps(
            {"frame": frame, "kit": kit.lay_out(content, press)}, cls=DjangoJSONEncoder
        )
    data, unprintable = characters.printable(json.loads(text), content)
    progress(_LAID_OUT)
    pdf, pages = _typeset(choices.kit, press.files | {"data.json": json.dumps(data).encode()})
    progress(1)
    return MadeKit(at_actual_size(pdf, two_sided=choices.two_sided), pages, unprintable)


def _typeset(kit: str, files: dict[str, bytes]) -> tuple[bytes, list[dict[str, str]]]:
    import typst

    known = typst.Fonts(
        include_system_fonts=False, include_embedded_fonts=False, font_paths=fonts.folders()
    )
    with TemporaryDirectory() as folder:
        root = Path(folder)
        (root / kit).mkdir()
        for sources, target in ((_HERE / "typst", root), (_HERE / kit, root / kit)):
            for source in sources.glob("*.typ"):
                (target / source.name).write_bytes(source.read_bytes())
        for name, data in files.items():
            (root / name).write_bytes(data)
        compiler = typst.Compiler(root / kit / "main.typ", root=root, font_paths=known)
        pdf = compiler.compile(format="pdf", pdf_tags=False)
        assert isinstance(pdf, bytes)
        return pdf, json.loads(compiler.query("<side>", field="value"))
