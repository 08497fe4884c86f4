from playwright.sync_api import expect

from tests.authoring.pages import new_pack, settled
from tests.authoring.town.driver import follow, press
from tests.authoring.town.question_driver import paste_questions, tick_kinds, write_question


def test_she_pastes_mends_writes_and_ticks(studio_page):
    page = studio_page
    new_pack(page, starter="town")
    paste_questions(page, "7 + 5\n8 + 8 = 15\nWho barks? dog, cat")
    box = page.get_by_label("Your list")
    expect(box).to_have_value("8 + 8 = 15")
    page.reload()
    expect(page.locator(".unread")).to_contain_text("The result is 16, and not 15.")
    box.fill("8 + 8 = 16")
    press(page, "Add 1 question")
    expect(page.locator(".questions .answer-chip bdi")).to_have_text(["12", "dog", "16"])
    follow(page, "Paste a list")
    expect(box).to_have_value("")

    write_question(page, "3 + 4", "8", "6")
    press(page, "Make 7 the right answer", within="#problems")
    expect(page.locator(".answer-cards .right .short")).to_have_text("7")

    tick_kinds(page, "Times tables")
    for table in ("7", "2", "5", "10"):
        page.locator(".times-tables").get_by_label(table, exact=True).click()
    settled(page)
    expect(page.locator(".bubble")).to_contain_text("× 7 = ?")
