"""A link to the site, its QR code, and how far it reaches."""

import ipaddress
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest

_LOCAL_ENDINGS = (".local", ".lan", ".home", ".internal", ".home.arpa")


@dataclass(frozen=True)
class Link:
    url: str

    @property
    def qr_code(self) -> str:
        """A picture, as a data address."""
        code = segno.make_qr(self.url, error="m")
        return code.png_data_uri(scale=12, dark="#3a2a3f", light="#fff")

    @property
    def reach(self) -> Literal["computer", "network", "anywhere"]:
        host = urlsplit(self.url).hostname or ""
        try:
            address = ipaddress.ip_address(host)
        except ValueError:
            if host == "localhost" or host.endswith(".localhost"):
                return "computer"
            return "network" if "." not in host or host.endswith(_LOCAL_ENDINGS) else "anywhere"
        if address.is_loopback or address.is_unspecified:
            return "computer"
        return "anywhere" if address.is_global else "network"

    @property
    def can_be_embedded(self) -> bool:
        """A site with HTTPS shows no frame without it."""
        return self.reach == "anywhere" and urlsplit(self.url).scheme == "https"


def link_to(request: HttpRequest, path: str) -> Link:
    site = settings.PUBLIC_URL.rstrip("/")
    return Link(site + path if site else request.build_absolute_uri(path))
