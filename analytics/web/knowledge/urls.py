from django.urls import include, path

from analytics.web.knowledge import access, cards, meaning, rules

app_name = "knowledge"

# Names of tables and rules may hold slashes, so each comes last in its address.
_of_a_source = [
    path("", cards.tables, name="source"),
    path("meaning/", meaning.meaning, name="meaning"),
    path("meaning/correct/", meaning.correct, name="correct"),
    path("meaning/drafts/<path:name>/", meaning.drafts, name="drafts"),
    path("file/", cards.knowledge_file, name="file"),
    path("tables/<path:name>/", cards.table, name="table"),
    path("edit/<path:name>/", cards.edit_card, name="edit_card"),
    path("relate/<path:name>/", cards.edit_relationship, name="edit_relationship"),
    path("mask/<path:name>/", cards.settle_mask, name="settle_mask"),
    path("rules/", rules.rules, name="rules"),
    path("rules/<path:name>/", rules.edit_rule, name="rule"),
    path("new-rule/", rules.edit_rule, name="new_rule"),
    path("remove-rule/<path:name>/", rules.remove_rule, name="remove_rule"),
    path("try/", rules.trial, name="trial"),
    path("review/", rules.review, name="review"),
    path("review/words/<uuid:word_id>/", rules.settle_word, name="settle_word"),
    path("review/feedback/<uuid:feedback_id>/", rules.settle_feedback, name="settle_feedback"),
    path("access/", access.access, name="access"),
    path("access/<uuid:grant_id>/", access.access, name="grant"),
    path("access/<uuid:grant_id>/remove/", access.remove_grant, name="remove_grant"),
]

urlpatterns = [
    path("", cards.index, name="index"),
    path("<uuid:source_id>/", include(_of_a_source)),
]
