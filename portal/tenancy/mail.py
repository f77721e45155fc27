import logging

from django.conf import settings
from django.core.mail import EmailMessage

logger = logging.getLogger(__name__)


def send_quietly(message: EmailMessage) -> bool:
    """A mail server that is down must not fail a request, nor so reveal which addresses have accounts."""
    if not settings.PORTAL_SENDS_MAIL:
        return False
    try:
        return bool(message.send())
    except OSError:
        logger.exception("The mail server in EMAIL_URL did not take a message")
        return False
