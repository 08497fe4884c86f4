"""The words that editors use for colours, in the languages that they are likely to use."""

from media.town.colours import PAINTS, Paint

COLOUR_NAMES = {
    "brown": "brown, brunette, braun, braune, brun, bruns, brune, châtain, châtains, marron,"
    " marrón, marrones, castaño, castani, castanho, bruin, каштановые, καστανά",
    "black": "black, schwarz, noir, noire, noirs, noires, negro, negra, negros, nero, neri, preto,"
    " zwart, чёрные",
    "grey": "grey, gray, silver, grau, gris, grise, grigio, grigi, cinza, grijs, седые",
    "red": "red, rot, rote, rouge, rouges, rojo, roja, rosso, vermelho, rood, красный",
    "yellow": "yellow, gelb, jaune, jaunes, amarillo, giallo, amarelo, geel",
    "white": "white, weiß, blanc, blanche, blancs, blanches, blanco, blanca, bianchi, branco, wit",
    "blue": "blue, blau, blaue, bleu, bleue, bleus, bleues, azul, azules, blu, azzurri, blauw",
    "green": "green, grün, grüne, vert, verte, verts, vertes, verde, verdes, verdi, groen",
    "orange": "orange, naranja, arancione, oranje",
    "pink": "pink, rosa, rose, roses, roze",
    "purple": "purple, violet, violette, lila, violett, morado, viola, paars",
    "sky": "light blue, hellblau, bleu clair, celeste",
}
_HAZEL = Paint("#A08A35", "dolls/crown", "#3A2A3F")
_PAINTS = {
    **{w: PAINTS[c] for c, words in COLOUR_NAMES.items() for w in words.casefold().split(", ")},
    **dict.fromkeys(("blond", "blonde"), PAINTS["yellow"]),
    **dict.fromkeys(("hazel", "noisette"), _HAZEL),
    "ginger": PAINTS["orange"],
}


def paint_called(word: str) -> Paint | None:
    return _PAINTS.get(word.strip().casefold())
