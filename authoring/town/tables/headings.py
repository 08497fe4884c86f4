"""What people write above a column, in the languages that teachers are likely to use."""

import re
from typing import Literal

from authoring.town.tables.spelling import plain_heading, word_set

_Topic = Literal[
    "first_name", "name", "surname", "id", "picture", "notes", "count", "sex", "skin", "other"
]  # fmt: skip

_TOPICS: dict[_Topic, frozenset[str]] = {
    "first_name": word_set(
        "first name, firstname, given name, forename, first, vorname, rufname, prénom, voornaam,"
        " imię, förnamn, fornavn, etunimi, keresztnév, имя, ім'я, όνομα"
    ),
    "name": word_set(
        "name, names, full name, fullname, nickname, child, children, kid, pupil, student, person,"
        " people, character, characters, suspect, who, namen, kind, kinder, schüler, schülerin,"
        " figur, nom, noms, enfant, élève, personnage, nombre, nombres, niño, alumno, personaje,"
        " nome, personagem, personaggio, naam, namn, navn, nimi, név, jméno, meno, ime, nume, isim,"
        " ad, adı, nama, фио, الاسم, اسم, שם, 名前, 姓名, 名字, 이름"
    ),
    "surname": word_set(
        "surname, last name, lastname, family name, nachname, familienname, nom de famille,"
        " apellido, apellidos, cognome, sobrenome, achternaam, nazwisko, фамилия, επώνυμο"
    ),
    "id": word_set(
        "id, ids, uid, uuid, guid, pk, index, idx, no, nr, n, lfd nr, row, rowid, row number,"
        " serial, s no, sr no, unnamed 0, slug, identifier, identifiant, kennung, indice"
    ),
    "picture": word_set(
        "picture, pic, image, img, photo, portrait, avatar, url, link, src, file, filename, path,"
        " thumbnail, bild, foto, datei, imagen, imagem, immagine, afbeelding, email, e mail"
    ),
    "notes": word_set(
        "note, notes, remark, remarks, comment, comments, description, bio, timestamp, bemerkung,"
        " bemerkungen, notiz, notizen, kommentar, beschreibung, remarque, remarques, commentaire,"
        " notas, observaciones, comentarios, descripción, opmerkingen"
    ),
    "count": word_set(
        "number, numbers, count, age, height, weight, size, score, points, value, siblings,"
        " brothers, sisters, pets, legs, zahl, zahlen, anzahl, alter, größe, geschwister, taille,"
        " número, edad, età, idade, leeftijd"
    ),
    "sex": word_set(
        "gender, sex, geschlecht, sexe, genre, sexo, género, sesso, genere, geslacht, пол, φύλο"
    ),
    "skin": word_set(
        "skin, skin colour, skin color, skin tone, skintone, complexion, haut, hautfarbe, hautton,"
        " peau, couleur de peau, piel, color de piel, pele, pelle, huidskleur"
    ),
    "other": word_set(
        "eyes, eye, eye colour, eye color, colour, color, pet, hobby, class, beard, moustache,"
        " mustache, nose, mouth, shape, animal, food, sport, word, augen, augenfarbe, farbe,"
        " haustier, klasse, bart, yeux, couleur, barbe, ojos, barba, occhi, olhos, ogen,"
        " item, english, french, german, spanish, englisch, französisch, deutsch, spanisch"
    ),
}
_TOTALS = word_set(
    "total, totals, grand total, subtotal, sum, count, average, mean, summe, gesamt, anzahl,"
    " insgesamt, mittelwert, somme, moyenne, suma, totale, totaal, итого, всего, σύνολο"
)
_TAGGED = re.compile(r"(.*?) ?\[([a-z_]+)\]")


def topic_of(heading: str) -> _Topic | None:
    if heading.strip() in ("#", "№"):
        return "id"
    words = plain_heading(re.sub(r" \(.*\)$", "", heading))
    if topic := next((topic for topic, known in _TOPICS.items() if words in known), None):
        return topic
    first, last = words.partition(" ")[0], words.rpartition(" ")[2]
    if last == "id" or first == "id":
        return "id"
    if last in ("url", "link", "src", "path", "file", "filename"):
        return "picture"
    if re.fullmatch(r"(char|character|child|pupil|student|person|player)( ?s)? ?names?", words):
        return "name"
    if re.match(r"(name|nom|nombre) (of|des|der|de l|du|del) ", words):
        return "name"
    is_count = re.match(r"(number of|no of|num|how many|anzahl|nombre de) ", words)
    return "count" if is_count or last == "count" else None


def is_name_heading(heading: str) -> bool:
    return topic_of(heading) in ("first_name", "name")


def is_total(cell: str) -> bool:
    return plain_heading(cell) in _TOTALS


def untagged(heading: str) -> tuple[str, str]:
    """ "Siblings [number]" says itself what it is to be taken for."""
    found = _TAGGED.fullmatch(heading)
    return (found[1], found[2]) if found else (heading, "")
