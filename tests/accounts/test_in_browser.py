"""The account pages and the admin, in a browser and under our CSP."""

from playwright.sync_api import expect

from tests.support.axe import axe_faults
from tests.support.editors import PASSWORD


def assert_usable(page):
    assert axe_faults(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_teacher_makes_her_account_on_a_phone_signs_out_and_comes_back(site, new_page):
    page = new_page(size=(360, 640), touch=True)
    page.goto(site.setup_link)
    page.get_by_label("Your name").fill("Ms Patel")
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("The same password again").fill("a slip")
    page.get_by_role("button", name="Make my account").tap()
    expect(page.get_by_role("alert")).to_contain_text("not the same")
    assert_usable(page)

    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("The same password again").fill(PASSWORD)
    page.get_by_role("button", name="Make my account").tap()
    page.wait_for_url(f"{site.url}/studio/")

    for address in ("no/such/page/", "accounts/forgotten/", "accounts/password/"):
        page.goto(f"{site.url}/{address}")
        assert_usable(page)
    page.goto(f"{site.url}/accounts/logout/")
    page.get_by_role("button", name="Sign out").tap()
    page.get_by_label("Name").fill("ms patel")
    page.get_by_label("Password").fill(PASSWORD)
    assert_usable(page)
    page.get_by_role("button", name="Sign in").tap()
    page.wait_for_url(f"{site.url}/studio/")


def test_an_operator_adds_an_editor_and_can_open_every_list_of_the_admin(site, studio_page):
    page = studio_page
    page.goto(f"{site.url}/admin/accounts/editor/add/")
    page.fill("[name=username]", "Mr Okafor")
    page.fill("[name=password1]", PASSWORD)
    page.fill("[name=password2]", PASSWORD)
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator(".messagelist")).to_contain_text("Mr Okafor")
    page.get_by_role("link", name="Reset password").click()
    expect(page.get_by_role("heading", name="Mr Okafor")).to_be_visible()

    page.goto(f"{site.url}/admin/")
    lists = page.locator("#content-main th a").evaluate_all("links => links.map(a => a.href)")
    assert f"{site.url}/admin/accounts/editor/" in lists
    for address in lists:
        assert page.goto(address).ok


def test_the_switches_of_the_site_save_themselves(site, studio_page):
    page = studio_page
    page.goto(f"{site.url}/site/")
    page.check("[name=visitors_open_files]")
    expect(page.locator("saved-at-once [role=status]")).to_have_text("Saved.")
    page.goto(f"{site.url}/site/")
    expect(page.locator("[name=visitors_open_files]")).to_be_checked()

    page.context.clear_cookies()
    page.check("[name=open_sign_up]")
    expect(page.locator("saved-at-once [role=status]")).to_contain_text("Not saved")
