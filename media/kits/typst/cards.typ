// Sheets of cards, with cut marks, and backs that lie behind their fronts.

#import "/look.typ": *
#import "/sheets.typ": area, sheet

#let _mark = frame.cut_mark * 1mm

// Marks outside a grid whose cuts are at these distances from the left and the top.
#let cut-marks(xs, ys) = {
  let (length, stroke) = (_mark - 0.7mm, 0.2mm + ink)
  for x in xs {
    for y in (calc.min(..ys) - _mark, calc.max(..ys) + _mark - length) {
      place(top + left, line(start: (x, y), angle: 90deg, length: length, stroke: stroke))
    }
  }
  for y in ys {
    for x in (calc.min(..xs) - _mark, calc.max(..xs) + _mark - length) {
      place(top + left, line(start: (x, y), length: length, stroke: stroke))
    }
  }
}

// How many cards fit across and down.
#let card-grid(width, height, gap: 0mm) = {
  let fit(room, length) = calc.floor((room - 2 * _mark + gap + 0.01mm) / (length + gap))
  (fit(area.width, width), fit(area.height, height))
}

// `backs` is one for all, or one for each. The grid is in the middle of the paper's width, and
// the backs are mirrored, so they line up when the leaf is turned over on its long edge.
#let card-sheets(part, width, height, fronts, backs: none, gap: 0mm) = {
  let (columns, rows) = card-grid(width, height, gap: gap)
  assert(columns * rows > 0, message: "A card is larger than the sheet.")
  let first-x = (area.width - columns * (width + gap) + gap) / 2
  let corner(column, row) = (first-x + column * (width + gap), _mark + row * (height + gap))
  let laid(cards, mirrored) = for (index, card) in cards.enumerate() {
    let column = calc.rem(index, columns)
    let (x, y) = corner(if mirrored { columns - 1 - column } else { column }, calc.quo(index, columns))
    let stroke = if mirrored { none } else { cut-line }
    place(top + left, dx: x, dy: y, box(width: width, height: height, stroke: stroke, card))
  }
  let has-backs = backs != none
  let backs = if type(backs) == array { backs } else { (backs,) * fronts.len() }
  for (cards, behind) in fronts.chunks(columns * rows).zip(backs.chunks(columns * rows)) {
    let xs = range(calc.min(columns, cards.len())).map(column => corner(column, 0).first())
    let ys = range(calc.ceil(cards.len() / columns)).map(row => corner(0, row).last())
    let marks = cut-marks(xs + xs.map(x => x + width), ys + ys.map(y => y + height))
    sheet(part, laid(cards, false) + marks, back: if has-backs { laid(behind, true) })
  }
}
