"""“Let tablets join”: the door, and the test with one tablet."""

import re
import socket

import pytest
from django.core.management import CommandError
from playwright.sync_api import expect

from pouchtown.tablets import door, network, trial
from tests.support.browser import make_first_account

SCHOOL, SCHOOL_TOMORROW, HOTSPOT, VPN = "10.1.2.3", "10.1.2.77", "172.20.10.2", "100.64.0.9"
TABLET = {"REMOTE_ADDR": "10.1.2.200"}


class Laptop:
    """Stands in for the adapters and the server's sockets."""

    def __init__(self, settings, monkeypatch):
        self.addresses, self.listening, self.taken = [SCHOOL], set(), set()
        self._settings, self._monkeypatch = settings, monkeypatch
        monkeypatch.setattr(network, "own_addresses", lambda: list(self.addresses))

    def open(self, host, _port):
        if host in self.taken:
            raise CommandError("Port 8000 is in use.")
        self.listening.add(host)

    def close(self, host):
        self.listening.remove(host)

    def start(self, public="", always_open=False):
        self.listening = set()
        self._settings.PUBLIC_URL, self._settings.ALLOWED_HOSTS = public, ["127.0.0.1"]
        self.door = door.Door(self, 8000, always_open=always_open)
        self._monkeypatch.setattr(door, "_door", self.door)
        return self.door


@pytest.fixture
def laptop(settings, monkeypatch, tmp_path):
    settings.DATA_DIR = tmp_path
    return Laptop(settings, monkeypatch)


@pytest.fixture
def teacher(admin_client):
    admin_client.defaults["HTTP_HOST"] = "127.0.0.1:8000"
    return admin_client


def test_links_and_sockets_follow_the_laptop_to_a_hotspot(laptop, settings):
    laptop.start().open()
    assert (settings.PUBLIC_URL, laptop.listening) == (f"http://{SCHOOL}:8000", {SCHOOL})
    laptop.addresses = [HOTSPOT]
    laptop.door.look()
    assert (settings.PUBLIC_URL, laptop.listening) == (f"http://{HOTSPOT}:8000", {HOTSPOT})
    assert SCHOOL not in settings.ALLOWED_HOSTS


@pytest.mark.parametrize(
    ("address", "listening"),
    [(SCHOOL, {SCHOOL}), (SCHOOL_TOMORROW, {SCHOOL_TOMORROW}), (VPN, set())],
)
def test_next_day_the_door_is_open_only_on_the_same_network(laptop, address, listening):
    laptop.start().open()
    laptop.addresses = [address]
    laptop.start()
    assert laptop.listening == listening


def test_once_closed_it_stays_closed(laptop, settings):
    laptop.start().open()
    laptop.door.close()
    assert (settings.PUBLIC_URL, settings.ALLOWED_HOSTS) == ("", ["127.0.0.1"])
    assert not laptop.listening
    assert not laptop.start().is_open


def test_a_public_address_wins_over_the_rooms(laptop, settings, teacher):
    laptop.start("https://games.example.org", always_open=True)
    assert settings.PUBLIC_URL == "https://games.example.org"
    assert "can join already" in teacher.get("/tablets/").text
    assert teacher.post("/tablets/", {"close": ""}).status_code == 403


def test_only_a_teacher_at_the_computer_opens_the_door(laptop, teacher):
    laptop.start()
    assert teacher.post("/tablets/", **TABLET).status_code == 403
    teacher.logout()
    assert teacher.post("/tablets/").url.startswith("/accounts/login/")
    assert not laptop.listening


def test_she_can_choose_among_her_own_addresses_only(laptop, teacher):
    laptop.addresses = [SCHOOL, HOTSPOT]
    laptop.start().open()
    teacher.post("/tablets/", {"address": HOTSPOT})
    teacher.post("/tablets/", {"address": "0.0.0.0"})
    assert laptop.listening == {HOTSPOT}


def test_no_network_and_a_taken_port_are_explained(laptop, teacher):
    laptop.addresses = []
    laptop.start()
    assert "on no network" in teacher.post("/tablets/", follow=True).text
    laptop.addresses, laptop.taken = [SCHOOL], {SCHOOL}
    assert "Port 8000 is in use." in teacher.post("/tablets/", follow=True).text


def test_the_page_waits_then_explains_then_confirms(laptop, teacher):
    laptop.start()
    page = teacher.post("/tablets/", follow=True).text
    test = re.search(rf"<code>http://{SCHOOL}:8000(.*)</code>", page)[1]
    news = re.search(r'hx-get="(.*?)"', page)[1].replace("&amp;", "&")
    assert "the computer itself" in teacher.get(test, REMOTE_ADDR=SCHOOL).text
    assert teacher.get(news).status_code == 204

    trial.with_key(test.split("/")[-2]).began -= 31
    late = teacher.get(news).text
    assert "<details open>" in late
    assert all(words in late for words in ("firewall", "hotspot", f"at http://{SCHOOL}:8000/"))

    for _ in range(2):
        assert "This tablet can join" in teacher.get(test, **TABLET).text
    assert "A tablet has arrived" in teacher.get(news).text

    laptop.addresses = [HOTSPOT]
    laptop.door.look()
    assert teacher.get(news).headers["HX-Refresh"] == "true"


def is_listening(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


def test_the_button_opens_the_real_server_and_closes_it(own_site, new_page):
    page, own = new_page(), network.own_addresses()
    make_first_account(page, own_site)
    page.goto(own_site.url)
    page.locator(".box").first.click()
    page.get_by_text("put it on your school’s site").click()
    page.get_by_role("link", name="Let tablets join").click()
    assert not any(is_listening(address, own_site.port) for address in own)
    page.get_by_role("button", name="Let tablets join").click()
    if not own:
        expect(page.locator("h1")).to_contain_text("on no network")
        return
    assert page.request.get(page.locator("code").inner_text()).ok
    page.get_by_role("button", name="Stop letting tablets in").click()
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page.locator(".reach")).to_contain_text("this computer only")
    assert not is_listening(own[0], own_site.port)
