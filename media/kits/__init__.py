"""Print kits: a pack as a PDF to cut out. `making.make_kit` is the way in."""
