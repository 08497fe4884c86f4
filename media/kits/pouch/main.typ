// The Feel & Find kit.

#import "/kit.typ": *
#import "/pouch/cards.typ": back, blank, front
#import "/pouch/list.typ": list-pages
#import "/pouch/templates.typ": template-pages

#show: kit-document

// Pages that are only read share their leaves when both sides are printed.
#let lists = if wants("list") { list-pages } else { () }
#if wants("guide") {
  guide(..kit.guide, back: if two-sided and lists != () { lists.remove(0) }, back-part: "list")
}
#for leaf in lists.chunks(if two-sided { 2 } else { 1 }) {
  sheet("list", leaf.first(), back: leaf.at(1, default: none), back-part: "list")
}

#let sheets(part, size, fronts) = {
  let (width, height) = (size.width * 1mm, size.height * 1mm)
  card-sheets(part, width, height, fronts, backs: back(width, height))
}
#let per-page = card-grid(kit.stack.width * 1mm, kit.stack.height * 1mm).product()

#if wants("cards") {
  let spare = if wants("blanks") { calc.rem-euclid(-kit.stack.cards.len(), per-page) } else { 0 }
  sheets("cards", kit.stack, kit.stack.cards.map(front.with(kit.stack)) + (blank(kit.stack),) * spare)
  for size in kit.large { sheets("cards", size, size.cards.map(front.with(size))) }
}
#if wants("blanks") { sheets("blanks", kit.stack, (blank(kit.stack),) * per-page) }
#template-pages
