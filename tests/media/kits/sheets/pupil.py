"""Solves a sheet from its printed words. It knows English and sums, and nothing of the product."""

import operator
import re

SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul, "÷": operator.floordiv}
HINT = r"Your owner[^.]*\."

ABOUT_NUMBERS = {
    r" is even": lambda n: n % 2 == 0,
    r" is odd": lambda n: n % 2 == 1,
    r" is (\d+)": lambda n, a: n == a,
    r" is not (\d+)": lambda n, a: n != a,
    r" is less than (\d+)": lambda n, a: n < a,
    r" is more than (\d+)": lambda n, a: n > a,
    r" is a number from (\d+) to (\d+)": lambda n, a, b: a <= n <= b,
    r" is a multiple of (\d+)": lambda n, a: n % a == 0,
    r"'s ones digit is (\d)": lambda n, a: str(n)[-1] == str(a),
    r"'s tens digit is (\d)": lambda n, a: f"{n:02}"[-2] == str(a),
    r"'s digits add up to (\d+)": lambda n, a: sum(map(int, str(n))) == a,
}


def solve(text):
    """The names that are left, and how many sums it took."""
    cast, tasks = re.split(r"Read each hint|Tick the right answer", text.partition("screen ")[2])
    tasks = tasks.partition("My owner is:")[0]
    hints = list(_earned(tasks)) or re.findall(HINT, tasks)
    if ":" in cast:
        left = [name for name, face in _faces(cast) if all(_fits_face(face, h) for h in hints)]
    else:
        left = [n for n in cast.split() if all(_fits_number(int(n), h) for h in hints)]
    return left, tasks.count("= ?")


def _earned(tasks):
    _, *rest = re.split(r"(\d+) ([+−×÷]) (\d+) = \?", tasks)
    for first, sign, second, boxes in zip(*[iter(rest)] * 4, strict=True):
        beside = dict(re.findall(rf"(\d+) ({HINT})", boxes))
        assert len(set(beside.values())) == len(beside) > 1, boxes
        yield beside[str(SIGNS[sign](int(first), int(second)))]


def _faces(cast):
    for name, facts in re.findall(r"([A-Z]\w+) ([a-z: ]+)", cast):
        _, *rest = re.split(r"(hair colour|hair style|glasses|hat): ", facts)
        yield name, dict(zip(rest[::2], map(str.strip, rest[1::2]), strict=True))


def _fits_number(number, hint):
    [fits] = [
        test(number, *map(int, found.groups()))
        for words, test in ABOUT_NUMBERS.items()
        if (found := re.fullmatch(rf"Your owner{words}\.", hint))
    ]
    return fits


def _fits_face(face, hint):
    said = re.fullmatch(
        r"Your owner(?:'s hair is| has| wears) (no |not )?(?:cut in )?(?:a )?(.+?)(?: hair)?\.",
        hint,
    )
    if said[2] == "glasses":
        has = face["glasses"] == "yes"
    elif said[2] == "hat":
        has = face["hat"] != "none"
    else:
        has = said[2] in face.values()
    return has != bool(said[1])
