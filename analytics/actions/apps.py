from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ActionsConfig(AppConfig):
    name = "analytics.actions"
    verbose_name = _("Actions")

    def ready(self) -> None:
        from analytics.actions.draft_editor import follow_timeline
        from sessions_store.checkpoints import returned

        returned.connect(follow_timeline)
