import io

from PIL import Image
from playwright.sync_api import expect

from tests.authoring.pages import new_pack, publish, settled
from tests.authoring.town.table_driver import accept_cast, preview_cast
from tests.authoring.town.tables.casts import as_text


def picture(name, colour):
    file = io.BytesIO()
    Image.new("RGB", (60, 80), colour).save(file, "PNG")
    return {"name": name, "mimeType": "image/png", "buffer": file.getvalue()}


def test_she_pastes_a_cast_hands_out_pictures_and_the_players_see_them(studio_page):
    page = studio_page
    new_pack(page, starter="town")
    dialog = preview_cast(page, as_text(delimiter="\t").replace("\t6\t", "\tsix\t"))
    expect(dialog).to_contain_text("Row 4, column E: “six” is not a number")
    dialog.get_by_label("Column E: what it is").select_option("ignore")
    expect(dialog).not_to_contain_text("is not a number")
    accept_cast(page, dialog)

    page.get_by_role("button", name="Add their pictures").click()
    files = [picture("ZOE.png", "red"), picture("IMG_2231.png", "blue")]
    page.locator("cast-pictures [type=file]").set_input_files(files)
    page.get_by_label("IMG_2231.png").select_option(label="Esi")
    page.get_by_role("button", name="Use these pictures").click()
    settled(page)
    expect(page.locator("studio-notice")).to_contain_text("2 children have new pictures.")

    page.goto(publish(page))
    page.get_by_role("button", name="Play").or_(page.get_by_role("link", name="Play")).first.click()
    page.get_by_role("button", name="Start").click()
    photos = page.locator("image[href^='/r/']")
    expect(photos).not_to_have_count(0)
    addresses = set(
        photos.evaluate_all("all => all.map(one => new URL(one.href.baseVal, location).href)")
    )
    assert [page.request.get(address).status for address in addresses] == [200, 200]
