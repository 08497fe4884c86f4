// A card's front and back.

#import "/kit.typ": *

#let _rim = kit.rim * 1mm

#let true-size(shape) = image(shape.file, width: shape.width * 1mm, height: shape.height * 1mm)

// The word stands on a strip like the table's edge in the game.
#let _panel(size, foot, body) = {
  let stroke = if saves-ink { 0.2mm + quiet } else { 1mm + sun }
  let (width, height) = (size.width * 1mm - 6mm, size.height * 1mm - 6mm)
  let piece = rect.with(width: width, height: height, radius: 4mm)
  place(center + horizon, piece(fill: tint(paper)))
  if foot > 0mm {
    place(center + bottom, dy: -3mm, piece(height: foot + _rim - 4mm, radius: (bottom: 4mm), fill: tint(mint)))
  }
  place(center + horizon, piece(stroke: stroke))
  place(center + horizon, box(width: size.width * 1mm - 2 * _rim, height: size.height * 1mm - 2 * _rim, body))
}

// All of it, however long or wide, with round corners.
#let _photo(path, width, height) = context {
  let own = measure(image(path))
  let factor = calc.min(width / own.width, height / own.height)
  box(radius: 2mm, clip: true, image(path, width: own.width * factor, height: own.height * factor))
}

#let _type-size(size) = if size.width < 70 { 20pt } else { 28pt }

#let _word-alone(size, word) = _panel(size, 0mm, {
  fitted(word, size.width * 1mm - 2 * _rim, size.height * 1mm - 2 * _rim, size: 1.5 * _type-size(size))
})

#let _pictured(size, card) = _panel(size, card.foot * 1mm, {
  let (width, foot) = (size.width * 1mm - 2 * _rim, card.foot * 1mm)
  let height = size.height * 1mm - 2 * _rim - foot
  place(top, box(width: width, height: height, if card.shape == none {
    place(center + horizon, _photo(card.photo, width, height - 1mm))
  } else if card.is_smaller {
    place(top, image(card.shape.file, width: width, height: height - 7mm, fit: "contain"))
    place(bottom + center, box(radius: 3mm, inset: (x: 2mm), fill: tint(lit), stroke: edge,
      fitted(kit.words.smaller, 46mm, 5.5mm, size: 8pt)))
  } else { place(center + horizon, true-size(card.shape)) }))

  let side = if card.shape != none and card.photo != none { foot - 3.5mm } else { 0mm }
  if side > 0mm {
    place(bottom + if card.word == "" { center } else { right },
      box(width: side, height: side, align(center + horizon, _photo(card.photo, side, side))))
  }
  if card.word != "" {
    let room = width - if side > 0mm { side + 2mm } else { 0mm }
    place(bottom + left, fitted(card.word, room, foot - 3mm, size: _type-size(size)))
  }
})

#let front(size, card) = if card.shape == none and card.photo == none { _word-alone(size, card.word) } else {
  _pictured(size, card)
}

#let blank(size) = _panel(size, 0mm, {
  place(top + center, text(size: 7pt, fill: quiet, kit.words.blank))
  place(bottom + center, dy: -3mm, line(length: 80%, stroke: (paint: quiet, thickness: 0.3mm, dash: "dotted")))
})

// A wide white rim hides a printer's slip, and the dark panel keeps the front from showing through.
#let back(width, height) = {
  let inside(by, ..style) = place(center + horizon, rect(width: width - 2 * by, height: height - 2 * by, ..style))
  inside(4.5mm, radius: 4mm, fill: tint(red), stroke: edge)
  let thread = if saves-ink { ink } else { white }
  inside(7.5mm, radius: 2.5mm, stroke: (paint: thread, thickness: 0.4mm, dash: (1.6mm, 1.6mm), cap: "round"))
  let radius = 0.27 * calc.min(width, height)
  for (stroke, fill) in ((edge, tint(sun)), (none, tint(sun))) {
    for step in range(18) {
      let (dx, dy) = (radius * calc.cos(step * 20deg), radius * calc.sin(step * 20deg))
      place(center + horizon, dx: dx, dy: dy, circle(radius: radius / 5, fill: fill, stroke: stroke))
    }
  }
  place(center + horizon, circle(radius: radius, fill: tint(sun)))
  place(center + horizon, image(kit.pouch, height: 1.5 * radius))
}
