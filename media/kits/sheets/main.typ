// Riddle sheets with their answers, and the face sheet for pairs.

#import "/kit.typ": *
#import "/guide.typ": source-pages
#import "/sheets/answers.typ": answers
#import "/sheets/pairs.typ": face-sheet, secret-cards
#import "/sheets/riddle.typ": riddles

#show: kit-document
#set text(hyphenate: false)
#set par(leading: 0.45em)
#set block(spacing: 0pt)

#for part in kit.sheets.map(each => each.part).dedup() { riddles(kit.sheets.filter(each => each.part == part)) }
#if kit.pairs != none {
  face-sheet(kit.pairs)
  secret-cards(kit.pairs.secrets)
}
#if kit.answers != () { answers(kit.answers) }
#source-pages(if kit.answers == () { "secrets" } else { "answers" })
