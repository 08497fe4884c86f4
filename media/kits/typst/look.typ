// Her choices, the game's data, and the colours of tokens.css.

#let (frame, kit) = json("/data.json")
#let saves-ink = frame.saves_ink
#let two-sided = frame.two_sided
#let wants(part) = part in frame.parts

#let ink = rgb("#3a2a3f")
#let quiet = rgb("#6b5a6b")
#let paper = rgb("#fff8e8")
#let tray = rgb("#f7e8c8")
#let kraft = rgb("#e3c08d")
#let sky = rgb("#bfe6f2")
#let lit = rgb("#ffdd55")
#let sun = rgb("#ffcb33")
#let grass = rgb("#86bf63")
#let water = rgb("#4db2dc")
#let mint = rgb("#a9ddd0")
#let pink = rgb("#f8a5c2")
#let orange = rgb("#f58b2e")
#let teal = rgb("#14756f")
#let red = rgb("#d93b30")
#let plum = rgb("#7e4ba8")
#let night = rgb("#453a7a")
#let pine = rgb("#2e7d5b")
#let blue = rgb("#2456b3")
#let bark = rgb("#74462e")

// The fill of a piece of coloured paper, and the line that stands for it when ink is saved.
#let tint(colour) = if saves-ink { white } else { colour }
#let edge = if saves-ink { 0.25mm + ink } else { none }

#let cut-line = 0.15mm + quiet
#let fold-line = (paint: quiet, thickness: 0.2mm, dash: (1.6mm, 1.2mm))
