import pytest


@pytest.fixture
def open_pack(site, new_page):
    """Opens a pack's page as a new device: the starter's, unless another slug is given."""

    def open_page(slug="toys-in-pouches", **options):
        page = new_page(**options)
        page.goto(f"{site.url}/p/{slug}/")
        return page

    return open_page
