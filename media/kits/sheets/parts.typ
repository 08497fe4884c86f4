// What the kinds of sheet have in common.

#import "/kit.typ": *

#let gap = 2mm
#let rule = 0.25mm + quiet
#let head-height = 23mm

#let resized(picture, width) = drawn(picture + (width: width / 1mm, height: picture.height / picture.width * width / 1mm))

#let line-for(label) = grid(
  columns: (auto, 1fr),
  column-gutter: 2mm,
  align: bottom,
  text(size: 11pt, weight: 600, label),
  line(length: 100%, stroke: rule),
)

// The title, the line for the child's name, the sheet's number and the QR code.
#let head(label, deal) = block(width: 100%, height: head-height, grid(
  columns: (1fr, auto),
  column-gutter: if frame.qr_code == none { 0mm } else { gap },
  block(width: 100%, height: head-height, radius: 4mm, inset: (x: 4mm, y: 2.5mm), fill: tint(sky), stroke: edge, grid(
    columns: (1fr, auto),
    rows: (10mm, 7mm),
    column-gutter: 5mm,
    align: (bottom, right + bottom),
    layout(room => fitted(frame.title, room.width, 10mm, size: 20pt, weight: 700, place: left + horizon)),
    if label != "" { box(radius: 3mm, inset: (x: 3mm, y: 2.5mm), fill: white, stroke: edge, text(size: 13pt, weight: 700, label)) },
    line-for(kit.words.name),
    text(size: 7pt, deal),
  )),
  if frame.qr_code != none {
    align(center, stack(
      link(frame.link, image(frame.qr_code, width: head-height - 1.5mm)),
      text(size: 5.5pt, kit.words.play),
    ))
  },
))

#let credits = text(size: 7pt, fill: quiet, (..frame.credits, ..frame.sources.under).join(linebreak()))

// Rows of content as pages that are each `room` high at most. It needs a context.
#let paged(rows, room, spacing: gap) = {
  let (pages, used) = (((),), 0mm)
  for row in rows {
    let height = measure(row, width: area.width - 0.4mm).height
    if used + height > room and pages.last() != () {
      pages.push(())
      used = 0mm
    }
    pages.last().push(row)
    used += height + spacing
  }
  pages.map(rows => stack(spacing: spacing, ..rows))
}

#let leaf(part, ..blocks) = sheet(part, pad(0.2mm, stack(spacing: gap, ..blocks)))
