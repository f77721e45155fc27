"""What analysts' questions teach: feedback on answers, and words that could not be placed."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from analytics.api.base import UUID_PATTERN, MemberViewSet
from analytics.api.knowledge import LEARNED, TeachingViewSet
from analytics.curation import feedback, synonyms
from knowledge.models import Feedback
from sessions_store.access import access_session
from sessions_store.models import Session

ITEM = f"(?P<item>{UUID_PATTERN})"


class NewFeedbackSerializer(serializers.Serializer):
    sql = serializers.CharField(default="", allow_blank=True, help_text="The right SQL, if the answer was wrong.")
    comment = serializers.CharField(default="", allow_blank=True)


class FeedbackSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    author = serializers.CharField()
    question = serializers.CharField()
    sql = serializers.CharField()
    corrected = serializers.BooleanField()
    comment = serializers.CharField()
    created_at = serializers.DateTimeField()


class ApprovalSerializer(serializers.Serializer):
    question = serializers.CharField(default="", allow_blank=True, help_text="A rewording of the question.")


class UnplacedWordSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    words = serializers.CharField()
    count = serializers.IntegerField()


class SynonymSerializer(serializers.Serializer):
    target = serializers.CharField(max_length=700, help_text="table, table.column, table.column=value or rule:name")


class TurnFeedbackViewSet(MemberViewSet):
    queryset = Session.objects.none()

    @extend_schema(request=NewFeedbackSerializer, responses={201: FeedbackSerializer})
    @action(["POST"], detail=True, url_path=r"turns/(?P<number>\d{1,9})/feedback")
    def give(self, request: Request, pk: str, number: str) -> Response:
        """Mark an answer right, or correct it. The source's managers will see its question and SQL."""
        session, given = access_session(self.member, pk), self.validated(NewFeedbackSerializer)
        saved = feedback.give_feedback(self.member, session, int(number), given["sql"], given["comment"])
        return Response(FeedbackSerializer(saved).data, status.HTTP_201_CREATED)


class ReviewViewSet(TeachingViewSet):
    @extend_schema(responses=FeedbackSerializer(many=True))
    @action(detail=True, url_path="feedback")
    def pending(self, request: Request, pk: str) -> Response:
        """The feedback that awaits review."""
        return self.page_of(feedback.pending_feedback(self.managed(pk)), FeedbackSerializer)

    @extend_schema(request=ApprovalSerializer, responses=LEARNED)
    @action(["POST"], detail=True, url_path=f"feedback/{ITEM}/approve")
    def approve(self, request: Request, pk: str, item: str) -> Response:
        chosen = self._feedback(pk, item)
        learned = feedback.approve(self.member, chosen, self.validated(ApprovalSerializer)["question"])
        return self.once_embedded(chosen.source, learned)

    @extend_schema(request=None, responses={204: None})
    @action(["POST"], detail=True, url_path=f"feedback/{ITEM}/reject")
    def reject(self, request: Request, pk: str, item: str) -> Response:
        feedback.reject(self.member, self._feedback(pk, item))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses=UnplacedWordSerializer(many=True))
    @action(detail=True, url_path="unplaced-words")
    def unplaced(self, request: Request, pk: str) -> Response:
        return self.page_of(synonyms.unplaced_words(self.managed(pk)), UnplacedWordSerializer)

    @extend_schema(responses={204: None})
    @action(["DELETE"], detail=True, url_path=f"unplaced-words/{ITEM}")
    def dismiss(self, request: Request, pk: str, item: str) -> Response:
        synonyms.access_word(self.managed(pk), item).delete()
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=SynonymSerializer, responses=LEARNED)
    @action(["POST"], detail=True, url_path=f"unplaced-words/{ITEM}/synonym")
    def make_synonym(self, request: Request, pk: str, item: str) -> Response:
        word = synonyms.access_word(self.managed(pk), item)
        learned = synonyms.make_synonym(self.member, word, self.validated(SynonymSerializer)["target"])
        return self.once_embedded(word.source, learned)

    def _feedback(self, pk: str, item: str) -> Feedback:
        return feedback.access_feedback(self.managed(pk), item)
