// The cast on a sheet: a chart of numbers, or cards with their traits in words.

#import "/kit.typ": *
#import "/sheets/parts.typ": *

#let _width = area.width - 0.4mm
#let (_between, _inset, _pitch) = (1mm, 0.9mm, 1.13)
#let (_least-face, _least-cell) = (11mm, 8mm)

#let _fact((trait, value)) = [#words(trait + ":") #text(weight: 700, words(value))]
#let _ems(body) = measure(text(size: 10pt, body)).width / 10pt

// The way to lay the cards out in this type that has the largest faces, or none if none fits.
#let _plan(wall, count, room, size) = {
  let face = wall.cards.map(card => card.face).find(face => face != none)
  let tall = if face == none { 0 } else { face.height / face.width }
  let name-size = size * if face == none { 1.6 } else { 1.2 }
  let name = _ems(text(weight: 700, words(wall.widest_name))) * name-size
  let facts = wall.widest_facts.map(fact => _ems(_fact(fact)) * size)
  let word = calc.max(0, ..wall.widest_facts.flatten().map(unbroken).flatten().map(each => _ems(text(weight: 700, words(each))))) * size
  let lines(length, width) = if length <= width { 1 } else { calc.ceil(1.3 * length / width) }
  let needs(width) = _pitch * (lines(name, width) * name-size + facts.map(each => lines(each, width)).sum(default: 0) * size)
  let plans = ()
  for columns in range(1, 11) {
    let rows = calc.ceil(count / columns)
    let width = (_width + _between) / columns - _between
    let height = calc.min((room + _between) / rows - _between, calc.max(60mm, needs(width) + 2 * _inset + 1mm))
    let (across, down) = (width - 2 * _inset, height - 2 * _inset)
    let plan = (columns: columns, rows: rows, width: width, height: height, size: size, name-size: name-size)
    if face == none {
      if needs(across) <= down and (name <= across or columns < 4) {
        // A name with nothing beside it fills its card, and full rows are worth a smaller one.
        let alone = calc.max(name-size, calc.min(0.5 * down, 0.7 * across / (name / name-size)))
        let side = calc.min(across, 1.5 * down) * if calc.rem(count, columns) == 0 { 1 } else { 0.8 }
        plans.push(plan + (face: side, beside: false) + if facts == () { (name-size: alone) })
      }
      continue
    }
    if name <= across or columns < 4 {
      plans.push(plan + (face: calc.min(across, (down - needs(across)) / tall), text: needs(across), beside: false))
    }
    for share in (across - calc.max(name, ..facts) - 1.1mm, 0.4 * across, _least-face) {
      let side = calc.min(share, down / tall)
      if across - side > 15mm and needs(across - side - 1mm) <= down { plans.push(plan + (face: side, beside: true)) }
    }
  }
  let text-width(plan) = plan.width - 2 * _inset - if plan.beside { plan.face + 1mm } else { 0mm }
  let good = plans.filter(plan => (face == none or plan.face >= _least-face) and (word <= text-width(plan) or plan.columns == 1))
  // A trait that runs over two lines is hard to compare from card to card.
  let is-broken(plan) = calc.max(name, ..facts) > text-width(plan)
  let rated = good.map(plan => plan + (worth: plan.face.mm() * if is-broken(plan) { 0.55 } else { 1 }))
  rated.sorted(key: plan => plan.worth).at(-1, default: none)
}

#let _card(card, plan) = block(width: plan.width, height: plan.height, radius: 2mm, inset: _inset, stroke: rule, {
  set text(size: plan.size, top-edge: 0.85em, bottom-edge: -0.28em)
  set par(leading: 0pt)
  let said = (text(size: plan.name-size, weight: 700, words(card.name)), ..card.facts.map(_fact)).join(linebreak())
  let face = if card.face != none { resized(card.face, plan.face) }
  if plan.beside {
    grid(columns: (plan.face, 1fr), rows: 100%, column-gutter: 1mm, align: horizon, face, said)
  } else { align(center + horizon, stack(face, block(height: if face == none { auto } else { plan.text }, align(top, said)))) }
})

#let _cards(cards, plan) = grid(columns: plan.columns, gutter: _between, ..cards.map(card => _card(card, plan)))

#let _chart(wall, room) = {
  let (rows, width) = (calc.ceil(wall.cells.len() / wall.columns), _width / wall.columns)
  let height = calc.min(room / rows, width)
  let widest = _ems(text(weight: 600, wall.cells.filter(cell => cell != none).sorted(key: str.len).last()))
  set text(size: calc.min(0.48 * height, 0.8 * width / widest), weight: 600)
  if height >= _least-cell {
    grid(columns: (width,) * wall.columns, rows: height, align: center + horizon, ..wall.cells.enumerate().map(((at, cell)) => {
      let fill = if calc.odd(calc.quo(at, wall.columns)) { tint(paper) }
      if cell == none [] else { grid.cell(stroke: rule, fill: fill, cell) }
    }))
  }
}

// The whole cast in this height, or none if its type would be under `least`. It needs a context.
#let wall-within(wall, room, least: 6.5pt) = {
  if room < 20mm { return none }
  if "cells" in wall {
    return if room / calc.ceil(wall.cells.len() / wall.columns) >= _least-cell + (least - 6.5pt).pt() * 0.5mm { _chart(wall, room) }
  }
  let plans = (12pt, 10pt, 9pt, 8pt, 7.5pt, 7pt, 6.5pt).filter(size => size >= least).map(size => _plan(wall, wall.cards.len(), room, size))
  // Type counts for more than faces until it is large enough for a young reader.
  let worth(plan) = plan.worth * calc.pow(calc.min(plan.size.pt(), 9), 2) * calc.sqrt(plan.size.pt())
  let best = plans.filter(plan => plan != none).sorted(key: worth).at(-1, default: none)
  if best != none { _cards(wall.cards, best) }
}

// The cast on as few pages as it takes, each with this height.
#let wall-pages(wall, room) = {
  let whole = wall-within(wall, room)
  if whole != none { return (whole,) }
  let count = wall.cards.len()
  for size in (8pt, 6pt, 4pt) {
    for pages in range(1, count + 1) {
      let each = calc.ceil(count / pages)
      let plan = _plan(wall, each, room, size)
      if plan != none { return wall.cards.chunks(each).map(cards => _cards(cards, plan)) }
    }
  }
}
