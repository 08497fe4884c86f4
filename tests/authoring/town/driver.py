"""An editor's steps on a town pack that is open in the studio, in a real browser."""

from tests.authoring.pages import open_part, settled


def press(page, name, within="main"):
    page.locator(within).get_by_role("button", name=name, exact=True).click()
    settled(page)


def follow(page, name, within="main"):
    """Opens a row or a view. Letter case doesn't matter."""
    page.locator(within).get_by_role("link", name=name).first.click()
    settled(page)


def rename_house(page, old, new):
    open_part(page, "Houses")
    follow(page, old)
    field = page.locator(".entry.open").get_by_role("textbox")
    field.fill(new)
    field.blur()
    settled(page)


def pin_key(page, house_name, child_name):
    open_part(page, "Keys and toys")
    row = page.locator("tr", has=page.get_by_role("rowheader", name=child_name, exact=True))
    row.locator("td[data-spot$='/keys']").click()
    page.locator("cell-editor").get_by_role("option", name=house_name).click()
    settled(page)


def write_and_pin_riddle(page, text, true_of_names):
    """Leaves a story that can be published, whose first hint is this. Gives the owner's name."""
    open_part(page, "Hints")
    if page.locator("[data-do=unpin_story]").count():
        press(page, "Deal them each game")
    press(page, "+ My own riddle")
    page.get_by_label("What the children hear").fill(text)
    for name in true_of_names:
        page.locator(".face-ticks").get_by_label(name, exact=True).check()
    settled(page)
    press(page, "Pin this hint")
    if page.locator("#problems [data-do=finish_story]").count():
        press(page, "Add hints that finish it", within="#problems")
    return page.locator("[data-place=owner] option:checked").text_content()
