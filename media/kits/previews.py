"""Pictures of a kit's pages, drawn from the PDF itself."""

import io
from collections import Counter
from collections.abc import Iterator

from media.kits.making import MadeKit

WIDTH = 720
_MOST_OF_A_PART = 12


def previews(made: MadeKit) -> Iterator[tuple[int, bytes]]:
    """Page numbers from 1, each with a WebP. A long part shows its beginning."""
    import pypdfium2

    shown: Counter[str] = Counter()
    with pypdfium2.PdfDocument(made.pdf) as document:
        for index, about in enumerate(made.pages):
            if about["side"] != "empty" and shown[about["part"]] < _MOST_OF_A_PART:
                shown[about["part"]] += 1
                page, picture = document[index], io.BytesIO()
                drawn = page.render(scale=WIDTH / page.get_width()).to_pil()
                drawn.save(picture, "WEBP", quality=75, method=0)
                yield index + 1, picture.getvalue()
