"""Tells a table that is about numbers from one whose rows are merely numbered."""

from collections.abc import Collection

from authoring.town.tables.spelling import plain, plain_heading, word_set
from authoring.town.tables.values import Cells

_NUMBER = word_set(
    "number, numbers, numeral, integer, digit, value, num, zahl, zahlen, ziffer, wert, nummer,"
    " número, numero, nombre, chiffre, getal, число"
)
_TERMS = word_set(
    "even, odd, parity, prime, composite, squared, fibonacci, factors, divisors, divisible, digits,"
    " roman, römisch, binary, gerade, ungerade, primzahl, quadratzahl, teiler, teilbar, zahlwort,"
    " impair, parité, premier, impar, primo, dispari"
)
_PHRASES = ("multiple of", "greater than", "less than", "digit sum", "square number", "in words")
_COUNTING = [
    word_set(words)
    for words in (
        "one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, twenty, thirty",
        "eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf, zwanzig",
        "un, deux, trois, quatre, cinq, six, sept, huit, neuf, dix, onze, douze, vingt",
        "uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce, veinte",
        "uno, due, tre, quattro, cinque, sei, sette, otto, nove, dieci",
    )
]


def is_number_heading(heading: str) -> bool:
    return plain_heading(heading) in _NUMBER


def is_term(heading: str) -> bool:
    """Such as "even" or "multiple of 3"."""
    words = plain_heading(heading)
    return bool(_TERMS & set(words.split())) or any(phrase in words for phrase in _PHRASES)


def is_about_numbers(columns: Collection[Cells]) -> bool:
    return any(map(_tells_of_numbers, columns))


def counts_in_words(column: Cells) -> bool:
    """Such as "one, two, three"."""
    words = set(map(plain, column.filled))
    return any(len(words & known) >= max(3, min(6, len(words))) for known in _COUNTING)


def _tells_of_numbers(column: Cells) -> bool:
    words = set(map(plain, column.filled))
    return is_term(column.heading) or bool(words and words <= _TERMS) or counts_in_words(column)
