"""Presets the print dialog of those viewers that listen, which Typst has no way to do."""

import re

# Only if the catalogue is the last object, so that no offset changes but that of the table.
_END = re.compile(
    rb"(/ViewerPreferences<<)([^<>]*>>>>\nendobj\nxref\n.*\nstartxref\n)(\d+)(\n%%EOF)", re.DOTALL
)


def at_actual_size(pdf: bytes, *, two_sided: bool) -> bytes:
    """A PDF that ends in any other way is left as it is."""
    end = _END.fullmatch(pdf, max(0, pdf.rfind(b"/ViewerPreferences")))
    if end is None:
        return pdf
    added = b"/PrintScaling/None/Duplex/" + (b"DuplexFlipLongEdge" if two_sided else b"Simplex")
    table_at = b"%d" % (int(end[3]) + len(added))
    return b"".join((pdf[: end.end(1)], added, end[2], table_at, end[4]))
