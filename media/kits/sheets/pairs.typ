// The face sheet for pairs, and the small cards to draw the secret from.

#import "/kit.typ": *
#import "/sheets/parts.typ": *
#import "/sheets/wall.typ": wall-pages

#let face-sheet(data) = context {
  let asking = block(width: 100%, height: 23mm, radius: 4mm, inset: (x: 4mm, y: 2mm), fill: tint(lit), stroke: edge, {
    align(center, stack(spacing: 1.5mm, fitted(data.frame, area.width - 9mm, 12mm, size: 24pt, weight: 700), text(size: 9pt, data.how)))
  })
  for page in wall-pages(data.wall, area.height - head-height - 23.4mm - 2 * gap) {
    leaf("pairs", head("", ""), asking, page)
  }
}

#let _secret(card, width, height) = box(width: width, height: height, align(center + horizon, if card.face == none {
  fitted(card.name, width - 3mm, height - 6mm, size: calc.max(20pt, 0.4 * height), weight: 700)
  // Once it is cut out, only this line tells a 6 from a 9.
  place(bottom + center, dy: -2mm, line(length: 0.5 * width, stroke: 0.5mm + ink))
} else {
  stack(resized(card.face, (height - 9mm) * card.face.width / card.face.height), fitted(card.name, width - 2mm, 7mm, size: 11pt))
}))

#let secret-cards(cards) = context {
  let room = area.height - 17mm - 2 * gap - measure(credits, width: area.width - 0.4mm).height
  let is-plain = cards.all(card => card.face == none and card.name.clusters().len() <= 4)
  let columns = if is-plain and cards.len() > 42 { 10 } else { 6 }
  let width = (area.width - 0.4mm) / columns
  let height = if is-plain { width } else { 36mm }
  for page in cards.chunks(columns * calc.floor(room / height)) {
    let cells = page.map(card => grid.cell(stroke: cut-line, _secret(card, width, height)))
    let top = heading-band(kit.words.secrets, kit.words.cut, colour: mint)
    leaf("secrets", top, block(height: room, grid(columns: (width,) * columns, rows: height, ..cells)), credits)
  }
}
