"""This computer's addresses, and `serve --lan`."""

import re
import shutil

import ifaddr
import zxingcpp
from PIL import Image

from pouchtown.tablets import network
from tests.support.wire import fetch

HALVES = {"█": (255, 255), "▀": (255, 0), "▄": (0, 255), " ": (0, 0)}


def adapter(name, *ips):
    return ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name) for ip in ips])


def scan(printed):
    """What a camera reads from the white-on-black lines of a terminal."""
    lines = re.findall(r"\x1b\[97;40m(.*)\x1b\[0m", printed)
    rows = [[HALVES[cell][half] for cell in line] for line in lines for half in (0, 1)]
    picture = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    larger = picture.resize((picture.width * 8, picture.height * 8), Image.NEAREST)
    return zxingcpp.read_barcode(larger).text


def test_the_wi_fi_comes_before_a_vpn_or_a_container_s_network():
    adapters = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("Hyper-V Virtual Ethernet Adapter", "172.20.0.1"),
        adapter("Ethernet, unplugged", "169.254.3.4"),
        adapter("en0", ("fe80::1", 0, 4), "192.168.1.23"),
    ]
    assert network.addresses(adapters) == ["192.168.1.23", "172.17.0.1", "172.20.0.1"]


def test_a_terminal_without_block_letters_still_gets_a_code():
    assert network.qr_code("http://192.168.1.23:8000/", "cp1252").isascii()


def test_serve_lan_prints_a_code_of_an_address_that_it_answers_to(new_site, prepared_data):
    site = new_site(env={"PYTHONIOENCODING": "utf-8"})
    shutil.copytree(prepared_data, site.data_dir)
    site.start("--lan")
    own = network.own_addresses()
    if not own:
        assert "on no network" in site.output
        return
    assert scan(site.output) == f"http://{own[0]}:{site.port}/"
    assert fetch(site, "/healthz", headers={"Host": f"{own[0]}:{site.port}"}).status == 200
