// The things to collect, to tick off.

#import "/kit.typ": *

#let _tick = square(size: 5mm, radius: 1.2mm, fill: white, stroke: 0.3mm + ink)
#let (_row, _gap) = (20mm, 2.5mm)
#let _width = (area.width - 0.4mm - _gap) / 2

#let _thing(thing) = box(width: _width, height: _row, radius: 3mm, inset: (x: 3mm), fill: tint(paper), stroke: edge, grid(
  columns: (5mm, 16mm, 1fr),
  rows: _row,
  column-gutter: 3mm,
  align: horizon,
  _tick,
  if thing.picture != none { image(thing.picture, width: 16mm, height: 16mm, fit: "contain") },
  stack(
    spacing: 1.5mm,
    fitted(thing.name, _width - 33mm, 10mm, size: 13pt, place: left + bottom),
    box(height: 4mm, text(size: 7.5pt, fill: quiet, thing.about)),
  ),
))

#let _supplies = grid(columns: (1fr,) * 3, gutter: _gap, ..kit.supplies.map(supply => box(
  width: 100%, height: _row, radius: 3mm, inset: (x: 3mm), fill: tint(mint), stroke: edge,
  grid(
    columns: (5mm, 11mm, 1fr),
    rows: _row,
    column-gutter: 2mm,
    align: horizon,
    _tick,
    image(supply.picture, width: 11mm, height: 13mm, fit: "contain"),
    par(leading: 0.45em, text(size: 8.5pt, supply.text)),
  ),
)))

#let list-pages = {
  let rows = (_supplies,) + kit.things.map(_thing).chunks(2).map(pair => stack(dir: ltr, spacing: _gap, ..pair))
  let band = heading-band(kit.words.list, kit.words.list_hint)
  let count = calc.floor((area.height - 17mm) / (_row + _gap))
  rows.chunks(count).map(some => pad(0.2mm, stack(spacing: _gap, band, ..some)))
}
