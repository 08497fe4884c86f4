"""An editor's steps on the map of a town that is open in the studio, in a real browser."""

from tests.authoring.pages import open_part, settled


def square(page, column, row):
    """Counted from 1, as the page counts them."""
    return page.locator(f'.map-squares [data-key="{column - 1},{row - 1}"]')


def thing(page, name):
    """A house or crossroad, the river, the pond or the clearing."""
    return page.locator(".map-squares").get_by_role("button", name=f"{name}, column").first


def tool(page, name):
    return page.locator(".map-tools").get_by_role("button", name=name, exact=True)


def marked(page):
    return page.locator(".map-squares [data-goal]")


def tap(page, *targets):
    for target in targets:
        target.click()
        settled(page)


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end):
    page.locator(".map-field").scroll_into_view_if_needed()
    x, y = middle(start)
    page.mouse.move(x, y)
    page.mouse.down()
    # Some places show only once the drag has begun.
    page.mouse.move(x + 12, y)
    page.mouse.move(*middle(end), steps=3)
    page.mouse.up()
    settled(page)


def add_house_on_the_map(page):
    """Builds on the last square that the map marks. Gives the new house's name."""
    open_part(page, "Houses")
    tap(page, tool(page, "House"), marked(page).last)
    return page.locator(".map-squares [aria-current]").get_attribute("data-name")
