// The answers, on pages of their own: each step for one riddle, and a table for a class set.

#import "/kit.typ": *
#import "/sheets/parts.typ": *

#let _name(answer, width, size) = grid(
  columns: (auto, 1fr),
  column-gutter: 2mm,
  align: horizon,
  if answer.face != none { resized(answer.face, width) },
  text(size: size, weight: 700, words(answer.name)),
)

#let _in-full(answer) = (
  pad(4mm, _name(answer, 30mm, 30pt)),
  ..answer.steps.enumerate(start: 1).map(((number, step)) => block(stroke: (top: rule), {
    set text(size: 12pt)
    grid(
      columns: (9mm, if answer.steps.any(step => step.tick != "") { 35mm } else { 0mm }, auto, 1fr, 14mm),
      inset: (x: 1mm, y: 1.5mm),
      align: horizon,
      [#number.], strong(words(step.tick)), drawn(step.hint.picture), words(step.hint.text), [(#step.leaves)],
    )
  })),
)

#let _in-short(answer) = block(stroke: (top: rule), grid(
  columns: (22mm, 45mm, ..(1fr,) * calc.max(6, ..kit.answers.map(each => each.steps.len()))),
  rows: auto,
  inset: (x: 1mm, y: 0.5mm),
  align: horizon,
  box(height: 5.6mm, align(horizon, answer.label)),
  _name(answer, 4.2mm, 11pt),
  ..answer.steps.map(step => text(size: 8.5pt, [#strong(words(step.tick)) (#step.leaves)])),
))

#let answers(all) = context {
  let rows = all.map(each => if each.label == "" { _in-full(each) } else { _in-short(each) }).flatten()
  let room = area.height - 17mm - 2 * gap - measure(credits, width: area.width - 0.4mm).height
  let top = heading-band([#kit.words.answers · #kit.words.deal], kit.words.key, colour: mint)
  for page in paged(rows, room, spacing: 0mm) { leaf("answers", top, block(height: room, page), credits) }
}
