// Figures that stand up, and the cards, keys and toys.

#import "/kit.typ": *
#import "/town/groups.typ": drawn, folded, group, groups

#let _pale(piece) = tint(rgb(piece.colour).lighten(75%))

// A picture above its name.
#let _named(piece, width, height, name: 5mm) = box(width: width, height: height, fill: _pale(piece), {
  let name = if piece.name == "" { 0mm } else { name }
  place(top + left, box(width: width, height: height - name, align(center + horizon, drawn(piece.picture))))
  if piece.name != "" {
    place(bottom + center, dy: -0.6mm, shortened(piece.name, width - 2mm, name, size: 9pt))
  }
})

#let figures(all) = {
  let (width, height, foot) = (23mm, 40mm, 15mm)
  let tent(piece) = box(width: width, height: 2 * (height + foot), {
    let side = box(width: width, height: height, fill: _pale(piece), {
      place(bottom + center, dy: -6mm, drawn(piece.picture))
      place(bottom + center, dy: -0.6mm, shortened(piece.name, width - 2mm, 5mm, size: 9pt))
    })
    place(top + center, dy: 6mm, text(size: 7pt, fill: quiet, kit.words.glue))
    place(top + left, dy: foot, rotate(180deg, side))
    place(top + left, dy: foot + height, side)
    for y in (foot, foot + height, foot + 2 * height) {
      place(top + left, dy: y, line(length: width, stroke: fold-line))
    }
  })
  groups("figures", group(kit.words.figures, width, 2 * (height + foot), all.map(tent)))
}

#let _shirt(card) = if card.shirt != none { image(card.shirt, width: 7mm) }

#let _listed(all) = {
  let width = area.width - 2 * frame.cut_mark * 1mm
  let longest = calc.max(0, ..all.map(child => child.text.clusters().len()))
  let height = calc.clamp(calc.ceil(longest / 80) * 4, 10, 200) * 1mm
  let row(child) = box(stroke: (bottom: cut-line), inset: (y: 1mm), grid(
    columns: (9mm, 34mm, 1fr),
    align: left + horizon,
    _shirt(child),
    fitted(child.name, 32mm, height, size: 11pt, place: left + horizon),
    fitted(child.text, width - 43mm, height, size: 9pt, weight: 400, place: start + horizon),
  ))
  group(kit.words.listed, width, height + 2mm, all.map(row), square: false)
}

#let _colours(all) = group(kit.words.colours, 31mm, 10mm, square: false, all.map(colour => grid(
  columns: (6mm, 4mm, 16mm),
  column-gutter: 1.5mm,
  align: horizon,
  image(colour.picture, width: 6mm, height: 6mm, fit: "contain"),
  circle(radius: 2mm, fill: rgb(colour.fill), stroke: edge),
  fitted(colour.name, 16mm, 8mm, size: 9pt, weight: 400, place: left + horizon),
)))

#let large-cards(all) = {
  let lists = (_colours(all.colours), _listed(all.listed))
  let (width, height) = (46mm, 76mm)
  let side(card, picture, note) = box(width: width, height: height, {
    place(top + center, dy: 1.5mm, drawn(picture))
    let name = fitted(card.name, 32mm, 9mm, size: 14pt, place: left + horizon)
    let row = if card.name == "" { _shirt(card) } else {
      grid(columns: (7mm, 32mm), column-gutter: 2mm, align: horizon, _shirt(card), name)
    }
    place(top + center, dy: if note == "" { 64mm } else { 62.3mm }, box(height: 9mm, align(horizon, row)))
    place(bottom + center, dy: -1mm, fitted(note, 42mm, 3.5mm, size: 7.5pt, weight: 400))
  })
  let fronts = all.cards.map(card => side(card, card.front, card.note))
  let backs = all.cards.map(card => side(card, card.back, ""))
  if two-sided {
    card-sheets("cards", width, height, fronts, backs: backs)
    groups("cards", ..lists)
  } else {
    let cards = fronts.zip(backs).map(((front, back)) => folded(front, back, width, height))
    groups("cards", group(kit.words.cards, 2 * width, height, cards), ..lists)
  }
}

#let tokens(all) = {
  let sized(kind, width, height, name) = group(
    kit.words.at(kind), width, height, all.at(kind).map(piece => _named(piece, width, height, name: name)),
  )
  groups("tokens", sized("small", 20.5mm, 30mm, 5mm), sized("keys", 20.5mm, 40mm, 6mm), sized("toys", 36mm, 36mm, 5mm))
}
