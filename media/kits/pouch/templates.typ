// Outlines to cut from cardboard.

#import "/kit.typ": *
#import "/pouch/cards.typ": true-size

#let _data = kit.templates
#let (_head, _gap, _label, _overlap) = ("head", "gap", "label", "overlap").map(key => _data.at(key) * 1mm)
#let _room = (width: area.width, height: area.height - _head)

#let _page(title, hint, body) = sheet(_data.part, {
  place(top, pad(0.2mm, heading-band(title, hint, colour: mint)))
  place(top + left, dy: _head, box(.._room, clip: true, body))
})

#let _row(row) = {
  let height = row.first().cell.height * 1mm
  let cell(each) = box(width: each.cell.width * 1mm, height: height, {
    place(center + bottom, dy: 1mm - _label - _gap / 2, true-size(each.shape))
    place(center + bottom, dy: -_gap / 2, fitted(each.name, each.cell.width * 1mm - _gap, _label - 1mm, size: 10pt, weight: 400))
  })
  block(spacing: 0mm, stack(dir: ltr, 1fr, ..row.map(cell).intersperse(1fr), 1fr))
}

// Neighbours share a strip. The crosses lie in its middle, where the upper page is cut.
#let _tile(each, column, row) = {
  let step = (x: _room.width - _overlap, y: _room.height - _overlap)
  let inset = (_gap - 2mm) / 2
  let whole = box(width: each.shape.width * 1mm, height: each.shape.height * 1mm, true-size(each.shape))
  place(top + left, dx: inset - column * step.x, dy: inset - row * step.y, whole)
  let xs = ((column > 0, 0mm), (column + 1 < each.across, step.x)).filter(array.first).map(x => x.last() + _overlap / 2)
  let ys = ((row > 0, 0mm), (row + 1 < each.down, step.y)).filter(array.first).map(y => y.last() + _overlap / 2)
  let cross(x, y) = for (dx, dy) in ((2mm, 2mm), (2mm, -2mm)) {
    place(top + left, line(start: (x - dx, y - dy), end: (x + dx, y + dy), stroke: 0.3mm + ink))
  }
  for x in xs {
    place(top + left, line(start: (x, 0mm), end: (x, _room.height), stroke: fold-line))
    for share in (0.2, 0.8) { cross(x, share * _room.height) }
  }
  for y in ys {
    place(top + left, line(start: (0mm, y), end: (_room.width, y), stroke: fold-line))
    for share in (0.2, 0.8) { cross(share * _room.width, y) }
  }
}

// The name, and a plan of the pages in which this one is filled.
#let _tile-title(each, column, row) = {
  let side = calc.min(3.5mm, 12mm / each.down, 20mm / each.across)
  let cells = range(each.across * each.down).map(index => square(
    size: side, stroke: 0.2mm + ink, fill: if index == row * each.across + column { ink } else { white },
  ))
  stack(dir: ltr, spacing: 3mm, grid(columns: each.across, ..cells), fitted(each.name, 45mm, 13mm, size: 15pt))
}

#let template-pages = {
  for rows in _data.pages { _page(kit.words.templates, kit.words.templates_hint, rows.map(_row).join()) }
  for each in _data.tiled {
    for row in range(each.down) {
      for column in range(each.across) {
        _page(_tile-title(each, column, row), kit.words.tile_hint, _tile(each, column, row))
      }
    }
  }
}
