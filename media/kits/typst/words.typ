// Users' text, in any script and direction.

#import "/look.typ": frame

#let _letter = regex("\\p{Letter}")
#let _leftward = regex("[\\p{Arabic}\\p{Hebrew}\\p{Syriac}\\p{Thaana}\\p{Nko}]")
// One font serves Chinese, Japanese and Korean, and draws some characters differently for each.
#let _han-language(string) = {
  if string.contains(regex("[\\p{Hiragana}\\p{Katakana}]")) { "ja" }
  else if string.contains(regex("\\p{Hangul}")) { "ko" }
  else if frame.pack_language in ("ja", "ko") { frame.pack_language }
  else { "zh" }
}

// Its first letter decides the direction, as with dir="auto" on a page.
#let direction(string) = {
  let first = string.find(_letter)
  if first != none and first.contains(_leftward) { rtl } else { ltr }
}

#let words(string) = {
  let language = if string.contains(regex("\\p{Han}")) { _han-language(string) } else {
    frame.pack_language
  }
  // A word in Greek or Cyrillic takes no single letters or digits from another font.
  let is-latin = not string.contains(regex("[\\p{Greek}\\p{Cyrillic}]"))
  let font = if is-latin { frame.fonts } else { frame.fonts.slice(1) }
  let (start, end) = (if direction(string) == rtl { "\u{2067}" } else { "\u{2066}" }, "\u{2069}")
  // Korean may be broken after any syllable, but a name is better read whole.
  show regex("\\p{Hangul}{2,9}"): box
  text(lang: language, font: font, start + string.split().join(" ") + end)
}

// The pieces that no line ends within.
#let unbroken(string) = string.replace(regex("\\p{Letter}-"), end => end.text + " ").split(regex("[\\s\\p{Han}\\p{Hiragana}\\p{Katakana}]"))

// As large as fits the box, up to `size`. A word is broken only if it would be too small whole.
#let fitted(string, width, height, size: 16pt, weight: 600, place: center + horizon) = context {
  let shown(string, size) = {
    set text(size: size, weight: weight, dir: direction(string), hyphenate: false)
    set par(leading: 0.42em)
    words(string)
  }
  let widest = calc.max(1pt, ..unbroken(string).map(word => measure(shown(word, size)).width))
  let whole = size * calc.min(1, width / widest * 0.99)
  let breakable(word) = word.text.clusters().join("\u{200b}")
  let (string, size) = if whole >= 6.5pt or widest <= width { (string, whole) } else {
    (string.replace(regex("\\S{6,}"), breakable), calc.min(size, 11pt))
  }
  while size > 3pt and measure(shown(string, size), width: width).height + 0.3 * size > height {
    size *= 0.9
  }
  box(width: width, height: height, align(place, shown(string, size)))
}

// For a piece whose picture says what it is: the name loses its end before it gets too small.
#let shortened(string, width, height, ..style) = context {
  let fits(string) = {
    let least = text(size: 6.5pt, weight: 600, par(leading: 0.42em, words(string)))
    measure(least, width: width).height + 2pt <= height and measure(least).width <= 1.8 * width
  }
  let (kept, shown) = (string.clusters(), string)
  while kept.len() > 1 and not fits(shown) {
    kept = kept.slice(0, calc.floor(kept.len() * 0.9))
    shown = kept.join().trim() + "…"
  }
  fitted(shown, width, height, ..style)
}
