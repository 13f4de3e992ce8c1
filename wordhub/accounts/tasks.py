import logging
from datetime import timedelta
from smtplib import SMTPDataError, SMTPRecipientsRefused

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.core.mail import send_mail
from django.db.models import Q
from django.utils import timezone

from wordhub.accounts.models import Letter
from wordhub.celery import app, enqueue

OVERDUE = timedelta(seconds=20)
# Longer than a send can take, so that nobody else starts on a letter that is still going out.
SHORTEST_PAUSE = timedelta(minutes=2)

logger = logging.getLogger(__name__)


def post_letter(recipient: str, subject: str, body: str) -> None:
    letter = Letter.objects.create(recipient=recipient, subject=subject, body=body)
    # Long, because a mail server may hang.
    enqueue(send_letter, letter.pk, is_long=True)


@app.task
def send_letter(letter_id: int) -> None:
    now = timezone.now()
    all_due = Letter.objects.filter(Q(retry_at=None) | Q(retry_at__lte=now))
    due = all_due.filter(pk=letter_id)
    letter = due.first()
    # Of two deliveries, only one finds the letter still due. Each pause doubles the time waited so far.
    if letter is None or not due.update(retry_at=now + max(SHORTEST_PAUSE, now - letter.created_at)):
        return
    try:
        send_mail(letter.subject, letter.body, None, [letter.recipient])
    except (SMTPRecipientsRefused, SMTPDataError, ValueError) as error:
        logger.warning("Letter %s was refused, and will be tried again: %r", letter_id, error)
        Letter.objects.filter(pk=letter_id).update(failure=Letter.Failure.REFUSED)
    except OSError as error:
        logger.warning("The mail server takes no mail, and will be tried again: %r", error)
        Letter.objects.filter(pk=letter_id).update(failure=Letter.Failure.SERVER)
        # Otherwise each would wait out the same server, and hold up imports and covers meanwhile.
        all_due.update(retry_at=now + SHORTEST_PAUSE, failure=Letter.Failure.SERVER)
    else:
        letter.delete()
        Letter.objects.filter(failure=Letter.Failure.SERVER).update(retry_at=now, failure="")


def sweep() -> None:
    now = timezone.now()
    SessionStore.clear_expired()
    # By then the link in a letter no longer works.
    Letter.objects.filter(created_at__lt=now - timedelta(seconds=settings.PASSWORD_RESET_TIMEOUT)).delete()
    due = Letter.objects.filter(Q(retry_at=None, created_at__lt=now - OVERDUE) | Q(retry_at__lte=now))
    for letter_id in due.values_list("pk", flat=True):
        enqueue(send_letter, letter_id)
