from rest_framework.routers import SimpleRouter

from analytics.api.grants import GrantViewSet
from analytics.api.knowledge import CardViewSet, KnowledgeViewSet, RuleViewSet
from analytics.api.learning import ReviewViewSet, TurnFeedbackViewSet

router = SimpleRouter()
router.register("sources", KnowledgeViewSet, basename="knowledge")
router.register("sources", CardViewSet, basename="card")
router.register("sources", RuleViewSet, basename="rule")
router.register("sources", GrantViewSet, basename="grant")
router.register("sources", ReviewViewSet, basename="review")
router.register("sessions", TurnFeedbackViewSet, basename="feedback")

urlpatterns = router.urls
