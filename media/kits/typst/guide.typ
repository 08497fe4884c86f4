// The one page that says how to play, with the QR code and the credits.

#import "/look.typ": *
#import "/words.typ": fitted, words
#import "/sheets.typ": area, heading-band, sheet

#let _top(pictures) = block(width: 100%, height: 46mm, radius: 5mm, fill: tint(sky), stroke: edge, clip: true, {
  place(bottom, rect(width: 100%, height: 8mm, fill: tint(mint), stroke: edge))
  place(top + center, image(frame.bunting, width: area.width))
  let shown = pictures.map(path => image(path, width: 20mm, height: 24mm, fit: "contain"))
  let half = calc.ceil(shown.len() / 2)
  place(bottom + left, dx: 4mm, dy: -2mm, stack(dir: ltr, ..shown.slice(0, half)))
  place(bottom + right, dx: -4mm, dy: -2mm, stack(dir: ltr, ..shown.slice(half)))
  let room = area.width - 2 * (half * 20mm + 7mm)
  place(top + center, dy: 15mm, fitted(frame.title, room, 22mm, size: 28pt, weight: 700))
})

#let _section(section, colour) = block(
  width: 100%,
  radius: 4mm,
  inset: 1em,
  fill: tint(paper),
  stroke: edge,
  {
    let title = text(size: 1.15em, weight: 700, section.title)
    block(below: 0.8em, radius: 1em, inset: (x: 0.9em, y: 0.5em), fill: tint(colour), stroke: edge, title)
    let row(step) = if step.picture == none { (grid.cell(colspan: 2, step.text),) } else {
      (image(step.picture, width: 3em, height: 2.8em, fit: "contain"), step.text)
    }
    grid(columns: (3em, 1fr), column-gutter: 0.8em, row-gutter: 1.35em, align: horizon, ..section.steps.map(row).flatten())
  },
)

// Two columns that are as nearly of a length as can be, in the largest type that fits.
#let _sections(sections) = layout(room => {
  let colours = (lit, mint, pink, sky)
  let boxes = sections.enumerate().map(((i, each)) => _section(each, colours.at(calc.rem(i, 4))))
  let laid(size, split) = {
    set text(size: size)
    set par(leading: 0.5em)
    let halves = (boxes.slice(0, split), boxes.slice(split))
    grid(columns: (1fr, 1fr), gutter: 3mm, ..halves.map(half => stack(spacing: 3mm, ..half)))
  }
  let height(size, split) = measure(laid(size, split), width: room.width).height
  let split = range(1, boxes.len() + 1).sorted(key: split => height(9pt, split)).first()
  let size = 13pt
  while size > 5pt and height(size, split) > room.height { size -= 0.5pt }
  laid(size, split)
})

#let _companion(sentence) = block(width: 100%, radius: 4mm, inset: 3mm, fill: tint(lit), stroke: edge, {
  let title = text(size: 14pt, weight: 700, frame.words.scan)
  if frame.qr_code == none { pad(2mm, stack(spacing: 3mm, title, frame.words.no_link)) } else {
    grid(
      columns: (36mm, 1fr),
      column-gutter: 5mm,
      align: horizon,
      box(radius: 2mm, clip: true, image(frame.qr_code, width: 36mm)),
      stack(spacing: 3mm, title, sentence, layout(room => link(
        frame.link,
        fitted(frame.link, room.width, 8mm, size: 8pt, weight: 400, place: left + top),
      ))),
    )
  }
})

// One page of a long chain of credit, in the largest type that fits.
#let _sources(lines) = grid(
  rows: (auto, 1fr),
  row-gutter: 5mm,
  heading-band(frame.sources.title, frame.sources.hint),
  layout(room => {
    show regex("[\\p{Latin}\\p{Greek}\\p{Cyrillic}0-9]{50,}"): word => word.text.clusters().map(box).join()
    let laid(size) = text(size: size, stack(spacing: 1em, ..lines.map(line => par(leading: 0.45em, line))))
    let size = 10pt
    while size > 4pt and measure(laid(size), width: room.width).height > room.height { size -= 0.5pt }
    laid(size)
  }),
)

#let source-pages(part) = for lines in frame.sources.pages { sheet(part, pad(0.2mm, _sources(lines))) }

// `sections` is ((title:, steps: ((picture: a path or none, text:), …)), …).
// Further arguments go to `sheet`.
#let guide(pictures: (), sections: (), companion: "", ..leaf) = {
  let credits = (..frame.credits, ..frame.sources.under)
  sheet("guide", ..leaf, pad(0.2mm, grid(
    rows: (auto, 1fr, auto, auto),
    row-gutter: 3mm,
    _top(pictures),
    _sections(sections),
    _companion(companion),
    par(leading: 0.5em, text(size: 7pt, fill: quiet, credits.join(linebreak()))),
  )))
  source-pages("guide")
}
