"""Sends a mail beside the request, so that a slow mail server holds up no page."""

import logging
import threading
from concurrent.futures import Future

from django.core.mail import EmailMessage
from django.template.loader import render_to_string

_log = logging.getLogger(__name__)
# A mail server that hangs can't pile up threads.
_UNDER_WAY = threading.BoundedSemaphore(50)


def send(to: str, subject: str, template: str, context: dict[str, object]) -> Future[bool]:
    """Returns at once. The future says whether the mail server took it."""
    body = render_to_string(template, context).strip()
    message = EmailMessage(subject, body, to=[to], headers={"Auto-Submitted": "auto-generated"})
    outcome: Future[bool] = Future()
    if _UNDER_WAY.acquire(blocking=False):
        threading.Thread(target=_deliver, name="mail", args=(message, outcome), daemon=True).start()
    else:
        _log.error("A mail was not sent: too many are waiting for the server in EMAIL_URL.")
        outcome.set_result(False)
    return outcome


def _deliver(message: EmailMessage, outcome: Future[bool]) -> None:
    is_sent = False
    try:
        is_sent = bool(message.send())
    except (OSError, ValueError) as error:
        _log.error("A mail was not sent. Check EMAIL_URL. %s: %s", type(error).__name__, error)
    finally:
        _UNDER_WAY.release()
        outcome.set_result(is_sent)
