"""An editor's steps in the part Questions, in a real browser."""

from playwright.sync_api import expect

from tests.authoring.pages import open_part, settled
from tests.authoring.town.driver import follow, press


def paste_questions(page, text):
    """Three clicks and a paste. Lines that can't be read stay in the box, on this page."""
    open_part(page, "Questions")
    follow(page, "Paste a list")
    page.get_by_label("Your list").fill(text)
    page.locator("question-list [data-add]").click()
    expect(page.locator("studio-notice")).to_contain_text("added")
    settled(page)


def write_question(page, text, right, *wrong):
    """Two clicks. It is left open."""
    open_part(page, "Questions")
    press(page, "+ Write a question")
    page.get_by_label("Question", exact=True).fill(text)
    for number, answer in enumerate([right, *wrong], start=1):
        page.get_by_role("textbox", name=f"Answer {number}").fill(answer)
    page.keyboard.press("Tab")
    settled(page)


def tick_kinds(page, *names):
    """One click, and one for each kind, such as "Adding to 20"."""
    open_part(page, "Questions")
    for name in names:
        page.locator(".kinds label", has=page.get_by_text(name)).first.get_by_role(
            "checkbox"
        ).check()
        settled(page)
