from django.apps import AppConfig


class ActionsConfig(AppConfig):
    name = "analytics.actions"

    def ready(self) -> None:
        from analytics.actions.mirror import follow_timeline
        from sessions_store.checkpoints import returned

        returned.connect(follow_timeline)
