"""Takes the place of Django's `makemessages`, which needs the gettext programs."""

from typing import Any

from django.core.management import BaseCommand

from pouchtown.catalogues import FOLDER
from pouchtown.messages import find_messages, untranslated, update_catalogue


class Command(BaseCommand):
    help = "Brings the catalogues of a checkout up to date, and lists what is not yet translated."
    requires_system_checks = ()

    def handle(self, **_options: Any) -> None:
        found = find_messages()
        for path in sorted(FOLDER.glob("*/LC_MESSAGES/django.po")):
            for english in untranslated(update_catalogue(path, found), found):
                self.stdout.write(f"{path.parts[-3]}: {english}")
