// Each die as a cross of six faces, with a tab for each of the seven edges that are glued.

#import "/kit.typ": *
#import "/town/groups.typ": drawn, group, groups

#let (_side, _tab) = (24mm, 8mm)
// Each face's column and row, and the sides that have a tab, in quarter turns from its top.
#let _net = ((1, 0, (0, 1, 3)), (0, 1, ()), (1, 1, ()), (2, 1, ()), (3, 1, (1,)), (1, 2, (1, 2, 3)))

#let _die(die) = {
  let cut = 0.3mm + ink
  let cells = _net.map(((column, row, _)) => (column, row))
  let square(column, row, body) = place(top + left, dx: _tab + column * _side, dy: _tab + row * _side, body)
  let tab = {
    let corners = ((0mm, 0mm), (_tab, -_tab), (_side - _tab, -_tab), (_side, 0mm))
    place(top + left, curve(stroke: cut, curve.move(corners.first()), ..corners.slice(1).map(curve.line)))
    place(top + center, dy: -4mm, text(size: 6pt, fill: quiet, kit.words.glue))
  }
  box(width: 4 * _side + 2 * _tab, height: 3 * _side + 2 * _tab, {
    for ((column, row, _), face) in _net.zip(die.faces) {
      square(column, row, box(width: _side, height: _side, fill: tint(red), align(center + horizon, drawn(face))))
    }
    for (column, row, tabs) in _net {
      for (turn, (x, y)) in ((0, -1), (1, 0), (0, 1), (-1, 0)).enumerate() {
        let is-inner = (column + x, row + y) in cells
        let fold = (..fold-line, paint: if saves-ink { ink } else { white }, thickness: 0.3mm)
        let stroke = if is-inner or turn in tabs { fold } else { cut }
        square(column, row, rotate(turn * 90deg, box(width: _side, height: _side, {
          if not is-inner or turn < 2 { place(top + left, line(length: _side, stroke: stroke)) }
          if turn in tabs { tab }
        })))
      }
    }
    place(top + left, dx: 2 * _side + 2 * _tab + 3mm, dy: _tab, box(width: 50mm, align(left, text(weight: 600, die.title))))
  })
}

#let dice(all) = groups("dice", group(kit.words.dice, 180mm, 100mm, all.map(_die), square: false))
