"""Choosing and dropping a pack file, with the real server and its worker."""

from playwright.sync_api import expect


def test_a_dropped_file_is_refused_in_place_and_a_chosen_one_arrives(studio_page, site, sample):
    page = studio_page
    page.goto(f"{site.url}/studio/")
    expect(page.get_by_role("button", name="Choose a pack file")).to_be_visible()
    dropped = page.evaluate_handle(
        """() => {
          const transfer = new DataTransfer();
          transfer.items.add(new File(["PK and no more"], "half.pouchtown"));
          return transfer;
        }"""
    )
    page.dispatch_event("h1", "drop", {"dataTransfer": dropped})
    expect(page.locator("pack-chooser [role=alert]")).to_contain_text("The file is cut off")

    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose a pack file").click()
    chooser.value.set_files({"name": "Küche.zip", "mimeType": "application/zip", "buffer": sample})
    page.get_by_role("button", name="Add it to my packs").click(timeout=60_000)
    expect(page.locator("pack-studio")).to_contain_text("Küche & Garten")
