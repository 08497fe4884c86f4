// Riddle sheets: the cast, the hints with their questions, and a line for the answer.

#import "/kit.typ": *
#import "/sheets/parts.typ": *
#import "/sheets/wall.typ": wall-pages, wall-within

#let _room = area.height - head-height - gap - 0.4mm

// The roomiest first. `cast` is the least type that each may leave to the cast on the same page.
#let _scales = (
  (size: 11pt, picture: 15mm, tick: 5.5mm, inset: 2.2mm, cast: 9pt),
  (size: 10pt, picture: 13mm, tick: 5mm, inset: 1.8mm, cast: 8pt),
  (size: 9pt, picture: 11mm, tick: 4.5mm, inset: 1.4mm, cast: 7.5pt),
  (size: 8pt, picture: 9mm, tick: 4mm, inset: 1mm, cast: 6.5pt),
)

// One layout for all questions of these sheets.
#let _style(sheets, scale) = {
  let asked = sheets.map(data => data.tasks).flatten().filter(task => "question" in task)
  let columns = calc.max(1, ..asked.map(task => task.answers.len()))
  let answers = asked.map(task => task.answers).flatten()
  let is-small = scale.size <= 9pt and columns <= 3
  let is-brief(task) = task.question.clusters().len() <= 24 and task.question.split().all(word => word.clusters().len() <= 12)
  scale + (
    columns: columns,
    size: calc.min(scale.size, if columns > 3 { 9.5pt } else { 11pt }),
    picture: calc.min(scale.picture, 52mm / columns),
    question-beside: is-small and asked.all(is-brief),
    hint-beside: is-small and answers.all(answer => answer.picture == none and answer.text.clusters().len() <= 3),
  )
}

#let _number(number) = box(width: 6mm, height: 6mm, radius: 3mm, fill: tint(lit), stroke: edge, {
  align(center + horizon, text(size: 10pt, weight: 700, str(number)))
})

// A word that is longer than its column makes the type smaller, by a quarter at most.
#let _hint(hint, width) = grid(
  columns: (auto, 1fr),
  column-gutter: 0.4em,
  align: horizon,
  resized(hint.picture, width),
  layout(room => {
    let longest = unbroken(hint.text).sorted(key: str.len).last()
    let share = room.width / calc.max(1pt, measure(words(longest)).width)
    text(size: calc.clamp(share, 0.75, 1) * 1em, words(hint.text))
  }),
)

#let _answer(answer, style) = {
  let tick = box(width: style.tick, height: style.tick, radius: 0.8mm, fill: white, stroke: 0.35mm + ink)
  let said = text(size: style.size + 2pt, weight: 700, words(answer.text))
  let hint = text(size: style.size, _hint(answer.hint, style.picture))
  if style.hint-beside {
    grid(columns: (auto, style.size * 2.3, 1fr), column-gutter: (1mm, 0mm), align: horizon, tick, said, hint)
  } else {
    let ticked = (tick, if answer.picture != none { drawn(answer.picture) }, said).filter(each => each != none)
    let columns = (auto,) * (ticked.len() - 1) + (1fr,)
    stack(spacing: style.inset, grid(columns: columns, column-gutter: 1.5mm, align: horizon, ..ticked), hint)
  }
}

#let _task(number, task, style) = block(width: 100%, radius: 2.5mm, fill: tint(paper), stroke: rule, {
  if "question" not in task {
    let hint = text(size: style.size + 3.5pt, _hint(task.hint, style.picture + 1mm))
    grid(columns: (auto, 1fr), align: horizon, inset: (x: style.inset, y: style.inset / 2), _number(number), hint)
  } else {
    let asked = (
      if task.question != "" { text(size: style.size + 2.5pt, weight: 700, words(task.question)) },
      if task.picture != none { drawn(task.picture) },
    ).filter(each => each != none)
    let answers = task.answers.map(answer => _answer(answer, style))
    let row(before, ..cells) = grid(
      columns: before + (1fr,) * if style.hint-beside { answers.len() } else { style.columns },
      inset: (x: style.inset + 0.4mm, y: style.inset),
      align: (x, y) => if x < before.len() or style.hint-beside { horizon } else { top },
      stroke: (x, y) => if 0 < x and x < cells.pos().len() { (left: (paint: quiet, thickness: 0.2mm, dash: "dotted")) },
      ..cells,
    )
    set grid(align: horizon)
    if style.question-beside {
      row((41mm,), grid(columns: (auto, 1fr), column-gutter: 1.5mm, _number(number), stack(spacing: 1mm, ..asked)), ..answers)
    } else {
      pad(x: style.inset, top: style.inset, grid(columns: (auto, 1fr, auto), column-gutter: 2mm, _number(number), ..asked))
      row((), ..answers)
    }
  }
})

#let _rows(data, style) = (
  pad(y: 0.8mm, text(size: 10pt, weight: 600, data.how)),
  ..data.tasks.enumerate(start: 1).map(((number, task)) => _task(number, task, style)),
  block(width: 100%, height: 11mm, radius: 4mm, inset: (x: 4mm, y: 2.5mm), fill: tint(lit), stroke: edge, {
    align(bottom, line-for(kit.words.found))
  }),
)

// Each sheet as one page, or none if any of them doesn't fit.
#let _on-one-page(sheets, style) = {
  let laid = ()
  for data in sheets {
    let tasks = stack(spacing: style.inset, .._rows(data, style))
    let left = _room - gap - measure(tasks, width: area.width - 0.4mm).height
    let wall = wall-within(data.wall, left, least: style.cast)
    if wall == none { return none }
    laid.push((stack(spacing: gap, wall, tasks),))
  }
  laid
}

// Each sheet as the cast's pages and then the hints', which are as roomy as they can be on the fewest.
#let _on-pages(sheets, styles) = {
  let ways = styles.map(style => sheets.map(data => paged(_rows(data, style), _room)))
  let longest(way) = calc.max(..way.map(array.len))
  let fewest = calc.min(..ways.map(longest))
  sheets.zip(ways.find(way => longest(way) == fewest)).map(((data, tasks)) => wall-pages(data.wall, _room) + tasks)
}

#let _laid-out(sheets) = {
  let styles = _scales.map(scale => _style(sheets, scale))
  for style in styles {
    let laid = _on-one-page(sheets, style)
    if laid != none { return laid }
  }
  _on-pages(sheets, styles)
}

// All have the same number of pages, so that they can be dealt off the pile or printed on both sides.
#let riddles(sheets) = context {
  let laid = _laid-out(sheets)
  let most = calc.max(..laid.map(array.len))
  let spare = block(width: 100%, height: _room - 1mm, radius: 2.5mm, inset: 4mm, stroke: rule, {
    text(size: 10pt, weight: 600, kit.words.spare)
  })
  for (data, pages) in sheets.zip(laid) {
    for page in pages + (spare,) * (most - pages.len()) { leaf(data.part, head(data.label, kit.words.deal), page) }
  }
}
