"""Finds this computer's addresses, and draws one as a QR code."""

import io
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr
import segno

# Adapters of VPNs, containers and virtual machines, which a tablet can't reach.
_VIRTUAL_PREFIXES = ("br-", "docker", "tailscale", "tap", "tun", "utun", "veth", "virbr", "wg")
_VIRTUAL_WORDS = ("hyper-v", "vbox", "virtualbox", "vmnet", "vmware", "vpn", "wireguard")


def addresses(adapters: Iterable[ifaddr.Adapter]) -> list[str]:
    """The adapters' IPv4 addresses, first the one that a tablet is likeliest to reach."""
    found = [
        (_is_virtual(adapter.nice_name.lower()), IPv4Address(ip.ip))
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private))
    return [str(ip) for _, ip in found if not ip.is_loopback and not ip.is_link_local]


def _is_virtual(name: str) -> bool:
    return name.startswith(_VIRTUAL_PREFIXES) or any(word in name for word in _VIRTUAL_WORDS)


def own_addresses() -> list[str]:
    # The system lists its adapters, so nothing is sent to find them.
    return addresses(ifaddr.get_adapters())


def own_names() -> list[str]:
    name = socket.gethostname()
    return [name, f"{name.split('.')[0]}.local"]


def is_this_computer(address: str) -> bool:
    return address.startswith("127.") or address == "::1" or address in own_addresses()


def are_neighbours(one: str, other: str) -> bool:
    """A router hands a laptop another address now and then, mostly with the same beginning."""
    return one.rpartition(".")[0] == other.rpartition(".")[0]


def qr_code(url: str, encoding: str) -> str:
    """The code as lines for a terminal with this encoding."""
    drawing = io.StringIO()
    compact = encoding.lower().startswith("utf")
    segno.make_qr(url).terminal(drawing, compact=compact, border=2)
    lines = drawing.getvalue().splitlines()
    # White on black whatever the terminal's own colours, since not all cameras read a negative.
    return "\n".join(f"\x1b[97;40m{line}\x1b[0m" for line in lines)
