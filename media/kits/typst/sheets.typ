// The page: its margins, and a foot with the ruler, so that any page can be checked.

#import "/look.typ": *
#import "/words.typ": fitted

#let area = (
  width: (frame.paper.width - 2 * frame.margin) * 1mm,
  height: (frame.paper.height - 2 * frame.margin - frame.foot) * 1mm,
)

#let kit-document(body) = {
  set document(title: frame.title, author: frame.author, date: none)
  set page(
    width: frame.paper.width * 1mm,
    height: frame.paper.height * 1mm,
    margin: frame.margin * 1mm,
  )
  set text(font: frame.fonts, fill: ink, size: 10pt, lang: frame.language)
  body
}

#let ruler = box(width: 50mm, height: 3.5mm, {
  let stroke = 0.15mm + ink
  place(bottom, line(length: 50mm, stroke: stroke))
  for mark in range(51) {
    let length = if calc.rem(mark, 10) == 0 { 3.5mm } else if calc.rem(mark, 5) == 0 { 2.3mm } else { 1.3mm }
    place(bottom, dx: mark * 1mm, line(angle: 90deg, length: length, stroke: stroke))
  }
})

#let _side(part, side, body) = page({
  [#metadata((part: part, side: side)) <side>]
  place(top + left, box(..area, body))
  set text(size: 7pt, fill: quiet)
  let number = context [#counter(page).display() / #counter(page).final().first()]
  place(bottom + left, dy: -0.5mm, if side == "empty" { frame.words.empty } else {
    grid(
      columns: (auto, auto, 1fr, auto),
      column-gutter: 2.5mm,
      align: horizon,
      pad(left: 0.5mm, ruler),
      frame.words.ruler,
      layout(room => fitted(frame.title, room.width, 5mm, size: 7pt, weight: 400, place: right + horizon)),
      [#frame.parts.at(part) · #number],
    )
  })
})

// One leaf of paper. `turned` lays a body that is wider than high on its side.
// When both sides are printed it always has a back, or the next page would be cut up with it.
// A back that is a page in its own right names its `back-part`.
#let sheet(part, body, back: none, back-part: none, turned: false) = {
  let laid(body, angle) = if turned {
    rotate(angle, reflow: true, box(width: area.height, height: area.width, body))
  } else { body }
  _side(part, "front", laid(body, -90deg))
  if two-sided {
    if back == none { _side(part, "empty", none) }
    else if back-part == none { _side(part, "back", laid(back, 90deg)) }
    else { _side(back-part, "front", back) }
  }
}

// The top of a page that is read: 16 mm high.
#let heading-band(title, hint, colour: lit) = block(
  width: 100%,
  height: 16mm,
  radius: 4mm,
  inset: (x: 5mm),
  fill: tint(colour),
  stroke: edge,
  align(horizon, grid(
    columns: (auto, 1fr),
    column-gutter: 6mm,
    text(size: 15pt, weight: 700, title),
    par(leading: 0.5em, text(size: 8.5pt, hint)),
  )),
)
