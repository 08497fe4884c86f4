"""An editor's steps with a table of children, in a real browser."""

from playwright.sync_api import expect

from tests.authoring.pages import open_part, settled


def preview_cast(page, cells):
    """Pastes text, such as rows with tabs between their cells. Gives the open dialog."""
    open_part(page, "Children")
    page.get_by_role("button", name="Paste or import a table").click()
    dialog = page.get_by_role("dialog", name="A cast from a table")
    dialog.get_by_label("Paste cells from a spreadsheet").fill(cells)
    expect(dialog.locator("form")).to_be_visible()
    return dialog


def accept_cast(page, dialog):
    expect(dialog.locator("[aria-busy]")).to_have_count(0)
    dialog.locator("[type=submit]").click()
    expect(dialog).to_be_hidden()
    settled(page)


def paste_cast(page, cells):
    """The table takes the place of the town's cast."""
    accept_cast(page, preview_cast(page, cells))
