"""The gender of German nouns that head columns. A compound has that of its last part."""

from media.town.grammar.vocabulary import word_set

_Nouns = dict[str, str]


def _by_article(**nouns: str) -> _Nouns:
    return {noun: article for article, text in nouns.items() for noun in word_set(text)}


#: What one can have one of: "hat einen Hund".
THINGS = _by_article(
    der="""Aufkleber Ball Bart Bruder Fisch Garten Gürtel Hamster Helm Hund Hut Luftballon Mantel
        Panzer Pullover Ranzen Rock Roller Rollstuhl Rucksack Rüssel Schal Schirm Schnabel Schwanz
        Vogel Wackelzahn Wellensittich Zopf
        Affe Bär Delfin Elefant Esel Frosch Fuchs Hase Igel Kater Löwe Papagei Pinguin Tiger""",
    die="""Blume Brille Hose Jacke Kappe Katze Kette Krawatte Krone Kuh Mähne Maus Mütze Puppe
        Schildkröte Schleife Schwester Spange Tasche Uhr Zahnlücke
        Ente Eule Giraffe Ratte Schlange Schnecke Spinne Ziege""",
    das="""Armband Buch Fahrrad Fell Haustier Kaninchen Kleid Meerschweinchen Pferd Stirnband Tuch
        Einhorn Huhn Pony Schaf Schwein Zebra""",
)

#: What has no "ein": "isst kein Fleisch".
STUFF = _by_article(
    der="Fisch Käse Kuchen Reis Saft Salat Spinat Tee",
    die="Milch Musik Pizza Schokolade Suppe",
    das="Brot Eis Fleisch Gemüse Gras Obst Wasser",
)

#: What a trait is about: "die Lieblingsfarbe".
TOPICS = _by_article(
    der="Beruf Buchstabe Geburtstag Lebensraum Monat Name Sport Verein Wert Wohnort",
    die="""Anzahl Farbe Form Frucht Größe Gruppe Höhe Jahreszeit Klasse Länge Nummer Sorte Speise
        Sportart Sprache Stadt Zahl""",
    das="""Alter Eis Essen Fach Gemüse Geschlecht Getränk Gewicht Hobby Instrument Land Lied Obst
        Spiel Spielzeug Tier""",
)

#: What one can be: "ist ein Mädchen".
KINDS = _by_article(
    der="Junge Mann Vokal Zwilling", die="Frau Primzahl Quadratzahl", das="Mädchen Säugetier"
)

PLURALS = word_set("""
    Äpfel Arme Augen Beine Brüder Buchstaben Ecken Eier Federn Flossen Flügel Geschwister Haare
    Handschuhe Haustiere Hörner Interessen Kanten Locken Ohren Ohrringe Punkte Räder Schuhe
    Schwestern Seiten Silben Socken Sommersprossen Stiefel Streifen Zähne Zöpfe
""")

# These also end words of another kind: "Fußball", "Lichtschalter", "Schleier", "Kreis".
_ONLY_ALONE = word_set("Alter Arme Ball Ecken Eier Eis Wert")
_HEADS = sorted({*THINGS, *TOPICS, *PLURALS} - _ONLY_ALONE, key=len, reverse=True)


def head(word: str) -> str:
    """The known noun that the word is or ends in: "Mütze" for "Bommelmütze". Else the word."""
    lower = word.lower()
    if lower.capitalize() in {*THINGS, *TOPICS, *KINDS, *PLURALS} or not word or " " in word:
        return lower.capitalize()
    return next((each for each in _HEADS if lower[3:].endswith(each.lower())), word)
