// Pieces of one size under a heading that says how to make them, flowing over as many sheets as
// they need.

#import "/kit.typ": *

#let _mark = frame.cut_mark * 1mm
#let _heading = 17.5mm

// `heading` is a title and a hint. Pieces that are not `square` bring their own line to cut on.
#let group(heading, width, height, pieces, square: true, gap: 0mm) = (
  heading: heading, width: width, height: height, pieces: pieces, square: square, gap: gap,
)

// Something as wide as the sheet, that is not cut out.
#let whole(heading, height, body) = group(heading, area.width - 2 * _mark, height, (body,), square: false)

#let _rows(group, rows, colour) = {
  let (width, height, gap) = (group.width, group.height, group.gap)
  let columns = rows.first().len()
  let first = (area.width - columns * (width + gap) + gap) / 2
  let xs = range(columns).map(column => first + column * (width + gap))
  let ys = range(rows.len()).map(row => _heading + _mark + row * (height + gap))
  place(top + left, pad(0.2mm, heading-band(..group.heading, colour: colour)))
  for (y, row) in ys.zip(rows) {
    for (x, piece) in xs.zip(row) {
      place(top + left, dx: x, dy: y, box(width: width, height: height, align(center + horizon, piece)))
      if group.square { place(top + left, dx: x, dy: y, rect(width: width, height: height, stroke: cut-line)) }
    }
  }
  if group.square { cut-marks(xs + xs.map(x => x + width), ys + ys.map(y => y + height)) }
}

#let groups(part, ..all) = {
  let (body, used) = (none, 0mm)
  for (group, colour) in all.pos().zip((lit, mint, pink, sky)) {
    let (columns, _) = card-grid(group.width, group.height, gap: group.gap)
    let (rows, step) = (group.pieces.chunks(columns), group.height + group.gap)
    while rows.len() > 0 {
      let room = area.height - used - _heading - 2 * _mark + group.gap
      let count = calc.min(rows.len(), calc.floor(room / step))
      if count < 1 {
        assert(body != none, message: "A piece is larger than the sheet.")
        sheet(part, body)
        (body, used) = (none, 0mm)
      } else {
        body += place(top + left, dy: used, box(width: area.width, _rows(group, rows.slice(0, count), colour)))
        used += _heading + 2 * _mark + count * step - group.gap + 2mm
        rows = rows.slice(count)
      }
    }
  }
  if body != none { sheet(part, body) }
}

// Two sides of a card, to be folded back to back.
#let folded(front, back, width, height) = box(width: 2 * width, height: height, {
  for (x, side) in ((0mm, front), (width, back)) {
    place(top + left, dx: x, box(width: width, height: height, align(center + horizon, side)))
  }
  place(top + left, line(start: (width, 0mm), angle: 90deg, length: height, stroke: fold-line))
})
