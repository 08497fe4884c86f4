"""Downloads the tracing model's weights, so that the first photo need not wait for them."""

from math import inf
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils.translation import gettext

from media.tracing.model.faults import NoModel
from media.tracing.model.weights import folder_with_weights
from media.tracing.words import download_on_stderr, model_fault_in_words


class Command(BaseCommand):
    help = gettext("Download the tracing model, unless it is there already.")
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        report = download_on_stderr(lambda line: self.stderr.write(line, str))
        try:
            folder = folder_with_weights(report, patience=inf)
        except NoModel as fault:
            raise CommandError(model_fault_in_words(fault.message)) from None
        self.stdout.write(gettext("The tracing model is in %(folder)s.") % {"folder": folder})
