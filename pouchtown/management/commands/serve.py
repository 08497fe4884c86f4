"""`pouchtown serve`: prepares the site and serves it."""

from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from django.core.management import BaseCommand, CommandParser, call_command
from django.core.wsgi import get_wsgi_application

from accounts import first_account


class Command(BaseCommand):
    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        call_command("migrate", verbosity=0)
        try:
            from authoring.starters import add_starters
        except ImportError as error:
            print(f"No starter packs: {error}")
        else:
            add_starters()
        if path := first_account.link_path():
            print(f"Make the first account: http://127.0.0.1:{port}{path}", flush=True)
        print(f"Pouchtown is at http://127.0.0.1:{port}/", flush=True)
        uvicorn.run(
            WSGIMiddleware(get_wsgi_application(), workers=4),
            port=port,
            log_level="warning",
            lifespan="off",
            timeout_graceful_shutdown=3,
        )
