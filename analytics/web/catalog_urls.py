from django.urls import include, path

from analytics.web import catalog, catalog_access, catalog_review, catalog_rules

app_name = "catalog"

# Names of tables and rules may hold slashes, so each comes last in its address.
of_source = [
    path("", catalog.tables, name="source"),
    path("file/", catalog.knowledge_file, name="file"),
    path("tables/<path:name>/", catalog.table, name="table"),
    path("edit/<path:name>/", catalog.edit_card, name="edit_card"),
    path("relate/<path:name>/", catalog.edit_relationship, name="edit_relationship"),
    path("mask/<path:name>/", catalog.settle_mask, name="settle_mask"),
    path("rules/", catalog_rules.rules, name="rules"),
    path("rules/<path:name>/", catalog_rules.edit_rule, name="rule"),
    path("new-rule/", catalog_rules.edit_rule, name="new_rule"),
    path("remove-rule/<path:name>/", catalog_rules.remove_rule, name="remove_rule"),
    path("try/", catalog_rules.trial, name="trial"),
    path("review/", catalog_review.review, name="review"),
    path("review/words/<uuid:word_id>/", catalog_review.settle_word, name="settle_word"),
    path("review/feedback/<uuid:feedback_id>/", catalog_review.settle_feedback, name="settle_feedback"),
    path("access/", catalog_access.access, name="access"),
    path("access/<uuid:grant_id>/", catalog_access.access, name="grant"),
    path("access/<uuid:grant_id>/remove/", catalog_access.remove_grant, name="remove_grant"),
]

urlpatterns = [
    path("", catalog.index, name="index"),
    path("<uuid:source_id>/", include(of_source)),
]
