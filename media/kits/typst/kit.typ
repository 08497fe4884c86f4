// All that a game's pages are made with. Begin with `#show: kit-document`.

#import "/look.typ": *
#import "/words.typ": *
#import "/pictures.typ": drawn
#import "/sheets.typ": *
#import "/cards.typ": *
#import "/guide.typ": guide
