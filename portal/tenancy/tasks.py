from celery import shared_task
from django.core.management import call_command
from django.utils import timezone

from portal.tenancy.models import Invitation


@shared_task
def forget_expired_access() -> None:
    """Logins and invitations that no longer work."""
    call_command("clearsessions", skip_checks=True)
    Invitation.objects.filter(expires_at__lte=timezone.now()).delete()
