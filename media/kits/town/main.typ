// The kit of Lost Pets.

#import "/kit.typ": *
#import "/town/board.typ": board
#import "/town/dice.typ": dice
#import "/town/groups.typ": drawn, group, groups, whole
#import "/town/pieces.typ": figures, large-cards, tokens

#show: kit-document

#if wants("guide") { guide(..kit.guide) }
#if wants("board") { board(kit.board) }
#if wants("figures") { figures(kit.figures) }
#if wants("cards") { large-cards(kit.cards) }
#if wants("tokens") { tokens(kit.tokens) }
#if wants("toolbox") {
  groups("toolbox", whole(kit.words.toolbox, kit.toolbox.height * 1mm + 30mm, drawn(kit.toolbox)))
}
#if wants("dice") { dice(kit.dice) }
