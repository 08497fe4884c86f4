"""Results as rows for a spreadsheet."""

from django.utils.translation import gettext as _

from media.spreadsheets import Cell
from play.questions.missed import Tally
from play.results.charts import Chart
from play.results.confusions import Row
from play.results.tables import TableRow


def of_tables(rows: list[TableRow]) -> list[list[Cell]]:
    sheet: list[list[Cell]] = [
        [
            *(_("Table"), _("Game"), _("How it ended"), _("Players"), _("Turns"), _("Minutes")),
            *(_("Steps done"), _("Steps in all"), _("Mistakes"), _("Your hints")),
        ]
    ]
    has_questions = any(row.result and row.result.questions for row in rows)
    if has_questions:
        sheet[0].append(_("Questions missed"))
    for row in rows:
        figures: list[Cell] = [""] * 7
        if game := row.result:
            figures = [game.players, game.turns, row.minutes, game.done, game.of]
            figures += [row.mistakes, game.helps]
        if has_questions:
            figures.append(row.questions_missed if row.result else "")
        sheet.append([row.sign.number, row.number, row.ending, *figures])
    return sheet


def of_questions(tallies: list[Tally]) -> list[list[Cell]]:
    """A line for each wrong answer, so that it can be sorted and summed."""
    sheet: list[list[Cell]] = [
        [_("Question"), _("Times asked"), _("Times missed"), _("Wrong answer"), _("Times")]
    ]
    for tally in tallies:
        pairs = [(each.text, each.times) for each in tally.wrong] or [("", 0)]
        sheet += [[tally.text, tally.asked, tally.missed, *pair] for pair in pairs]
    return sheet


def of_confusions(chart: Chart, rows: list[Row]) -> list[list[Cell]]:
    """A line for each pair, so that it can be sorted and summed."""
    columns = (chart.subject, chart.tries, chart.wrong, chart.taken_for, _("Times"))
    sheet: list[list[Cell]] = [[str(each) for each in columns]]
    for row in rows:
        pairs = [(other.name, times) for other, times in row.taken_for] or [("", 0)]
        sheet += [[row.subject.name, row.tries, row.wrong, *pair] for pair in pairs]
    return sheet
