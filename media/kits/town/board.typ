// The board: the plan of its sheets, its loose parts, and the sheets themselves.

#import "/kit.typ": *
#import "/town/groups.typ": drawn, folded, group, groups, whole

#let _mark = frame.cut_mark * 1mm

#let _plan(board) = box({
  let (width, height) = (board.plan.width * 1mm, board.plan.height * 1mm)
  let number(tile) = circle(
    radius: 3.2mm, inset: 0mm, fill: white, stroke: 0.4mm + ink,
    align(center + horizon, text(size: 11pt, weight: 700, tile.name)),
  )
  drawn(board.plan)
  place(top + left, grid(
    columns: board.columns.map(share => width * share / board.columns.sum()),
    rows: board.rows.map(share => height * share / board.rows.sum()),
    stroke: 0.5mm + ink,
    inset: 1.2mm,
    ..board.tiles.map(number),
  ))
})

// Which of the sheets this is.
#let _head(board, tile) = grid(
  columns: 3,
  column-gutter: 3mm,
  align: horizon,
  grid(
    columns: (3.4mm,) * board.columns.len(),
    rows: (6.6mm / calc.max(2, board.rows.len()),) * board.rows.len(),
    stroke: 0.15mm + ink,
    ..board.tiles.map(each => grid.cell(fill: if each.name == tile.name { teal }, none)),
  ),
  text(size: 12pt, weight: 700, tile.title),
  text(size: 8.5pt, board.words.tile),
)

// The picture goes on under the next sheet, so that a crooked cut leaves no gap.
#let _strip(length, breadth, label) = box(width: length, height: breadth, {
  place(top + left, dy: 1mm, rect(width: length, height: breadth - 0.9mm, fill: white.transparentize(25%)))
  place(top + left, dy: 0.15mm, line(length: length, stroke: (..fold-line, paint: ink, thickness: 0.3mm)))
  place(center + horizon, dy: 0.5mm, text(size: 9pt, weight: 600, label))
})

#let _tile(board, tile) = sheet("board", turned: board.is_turned, {
  let (width, height) = (tile.picture.width * 1mm, tile.picture.height * 1mm)
  let (x, y, overlap) = (_mark, board.head * 1mm + _mark, board.overlap * 1mm)
  place(top + left, dx: x, dy: 0.5mm, _head(board, tile))
  place(top + left, dx: x, dy: y, drawn(tile.picture))
  if tile.below != none {
    place(top + left, dx: x, dy: y + height - overlap, _strip(width, overlap, tile.below))
  }
  if tile.right != none {
    let strip = rotate(-90deg, reflow: true, _strip(height, overlap, tile.right))
    place(top + left, dx: x + width - overlap, dy: y, strip)
  }
  if saves-ink { place(top + left, dx: x, dy: y, rect(width: width, height: height, stroke: cut-line)) }
  cut-marks((x, x + width), (y, y + height))
})

#let board(board) = {
  let largest(pictures, side) = calc.max(1, ..pictures.map(each => each.at(side))) * 1mm
  let loose(kind, pictures, pieces, across: 1, ..how) = group(
    board.words.at(kind), across * largest(pictures, "width"), largest(pictures, "height"), pieces, ..how,
  )
  let bridge((closed, open)) = {
    let (width, height) = (closed.width * 1mm, closed.height * 1mm)
    box({
      folded(drawn(closed), drawn(open), width, height)
      place(top + left, rect(width: 2 * width, height: height, stroke: cut-line))
    })
  }
  groups(
    "board",
    whole(board.words.plan, board.plan.height * 1mm, _plan(board)),
    loose("discs", board.discs, board.discs.map(drawn), square: false, gap: 2mm),
    loose("bridges", board.bridges.flatten(), board.bridges.map(bridge), across: 2, square: false, gap: 3mm),
    loose("clearings", board.clearings, board.clearings.map(drawn)),
  )
  for tile in board.tiles { _tile(board, tile) }
}
