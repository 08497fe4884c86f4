"""`pouchtown serve`: gets the site ready, says where it is, and serves it."""

import ipaddress
import socket
import sys
from collections.abc import Sequence
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.db import connections
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import first_account
from authoring.library import shelving
from authoring.starters import add_starters
from jobs.dispatcher import dispatching
from pouchtown import database, desktop, server
from pouchtown.site_lock import site_lock
from pouchtown.tablets import door, network

_EVERY_ADDRESS = "0.0.0.0"
_USUAL_PORT = 8000
# Someone who double-clicked can't be asked for --port, so the next ports are tried for her.
_SPARE_PORTS = 20


class Command(BaseCommand):
    requires_system_checks = []
    suppressed_base_arguments = {
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def add_arguments(self, parser: CommandParser) -> None:
        parser.description = _("Serve the site. Until it has an account, print a link to make one.")
        parser.add_argument("--port", type=int, metavar="N", help=_("the port, by default 8000"))
        parser.add_argument(
            "--lan", action="store_true", help=_("let other devices on this network in")
        )
        parser.add_argument(
            "--host", metavar="ADDRESS", help=_("the address at which a proxy reaches the site")
        )
        parser.add_argument("--open", action="store_true", help=_("open the site in the browser"))

    def handle(self, *args: Any, **options: Any) -> None:
        host = _host(options["host"], lan=options["lan"])
        ports = _ports(options["port"], spare=options["open"])
        this_desktop = desktop.Desktop(settings.DATA_DIR)
        double_clicked = options["open"] and options["port"] is None and not options["lan"]
        with database.preparation_lock():
            if double_clicked and (port := this_desktop.port_of_another()):
                self._show_the_other(port)
                return
            listener = server.listen(host, ports)
            if double_clicked:
                this_desktop.remember(listener.getsockname()[1])
            with site_lock():
                _prepare()
        self._serve(listener, to_the_room=options["lan"], show=options["open"])

    def _show_the_other(self, port: int) -> None:
        home = f"http://127.0.0.1:{port}"
        self.stdout.write(_("Pouchtown is running already, at %(url)s") % {"url": f"{home}/"})
        desktop.show(home + (first_account.link_path() or "/")).join(timeout=10)

    def _serve(self, listener: socket.socket, *, to_the_room: bool, show: bool) -> None:
        host, port = listener.getsockname()
        home = f"http://{'127.0.0.1' if host == _EVERY_ADDRESS else host}:{port}"
        link_path = first_account.link_path()
        # Made before the room's address is known: a password is best typed on this computer.
        link = link_path and (settings.PUBLIC_URL or home) + link_path
        language = translation.get_language()
        connections.close_all()
        database.give_up_on_silence()

        def on_ready(entrances: server.Entrances) -> None:
            is_open = door.fit(entrances, port, always_open=to_the_room).is_open
            with translation.override(language):
                self.stdout.write(_greeting(home, link, to_the_room=is_open))
            self.stdout.flush()
            if show:
                desktop.show(home + (link_path or "/"))

        with dispatching():
            server.run(listener, on_ready)
        self.stdout.write(_("Pouchtown has stopped."))


def _host(chosen: str | None, *, lan: bool) -> str:
    if chosen is None:
        return _EVERY_ADDRESS if lan else "127.0.0.1"
    try:
        ipaddress.IPv4Address(chosen)
    except ValueError:
        sentence = _("--host must be an IPv4 address, such as 0.0.0.0, but it is %(text)r.")
        raise CommandError(sentence % {"text": chosen}) from None
    if lan or not settings.PUBLIC_URL:
        raise CommandError(
            _(
                "--host is for a site behind a proxy, so it needs POUCHTOWN_PUBLIC_URL. "
                "To let tablets on this network in, use --lan alone."
            )
        )
    return chosen


def _ports(chosen: int | None, *, spare: bool) -> Sequence[int]:
    if chosen is None:
        return range(_USUAL_PORT, _USUAL_PORT + (_SPARE_PORTS if spare else 1))
    if not 0 <= chosen <= 65535:
        sentence = _("There is no port %(port)d. The highest is 65535, and 0 takes any free one.")
        raise CommandError(sentence % {"port": chosen})
    return [chosen]


def _prepare() -> None:
    database.migrate()
    call_command("clearsessions")
    add_starters()
    shelving.catch_up()


def _greeting(home: str, link: str | None, *, to_the_room: bool) -> str:
    paragraphs = []
    if settings.PUBLIC_URL:
        public = f"{settings.PUBLIC_URL}/"
        if to_the_room:
            paragraphs.append(network.qr_code(public, sys.stdout.encoding))
        paragraphs.append(_("Other devices reach Pouchtown at %(url)s") % {"url": public})
    elif to_the_room:
        paragraphs.append(_("This computer is on no network, so no tablet can join yet."))
    if link:
        invitation = _("Open this link to make the first account. It works once:")
        paragraphs.append(f"{invitation}\n\n    {link}")
    here = _("Pouchtown is at %(url)s") % {"url": f"{home}/"}
    data = _("Its data folder is %(folder)s") % {"folder": settings.DATA_DIR}
    stop = _("Leave this window open while you use it. Ctrl-C stops it.")
    return "\n\n".join([*paragraphs, f"{here}\n{data}\n{stop}"])
