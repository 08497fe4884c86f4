"""An editor's steps in a real browser."""


def settled(page):
    page.wait_for_selector("pack-studio[data-state=saved]:not([data-busy])", state="attached")


def new_pack(page, **choice):
    """From My packs: `starter="town"`, or `game="pouch"` for an empty one."""
    [(name, value)] = choice.items()
    page.click(f"[name={name}][value={value}]")
    settled(page)


def open_part(page, title):
    page.locator(".parts").get_by_role("link", name=title).click()
    settled(page)


def publish(page):
    """Gives the pack's link."""
    page.click(".bar [data-do=publish]")
    settled(page)
    if page.locator(".coming").count():
        page.click(".coming .button.primary")
        settled(page)
    return page.input_value("#pack-link")


def on_the_pad(page, points):
    """From hundredths of the pad to pixels of the screen."""
    box = page.locator("drawing-pad svg").first.bounding_box()
    return [
        (box["x"] + x * box["width"] / 100, box["y"] + y * box["height"] / 100) for x, y in points
    ]


def show_the_pad(page):
    page.locator("drawing-pad").evaluate("pad => pad.scrollIntoView({block: 'nearest'})")


def draw(page, points):
    show_the_pad(page)
    first, *rest = on_the_pad(page, points)
    page.mouse.move(*first)
    page.mouse.down()
    for point in rest:
        page.mouse.move(*point, steps=3)
    page.mouse.up()
