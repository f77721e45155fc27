from django.urls import path

from analytics.web import databases, sources, sources_imports

app_name = "sources"

urlpatterns = [
    path("", sources.source_list, name="list"),
    path("new/", sources_imports.new_source, name="new"),
    path("connect/", databases.connect_database, name="connect"),
    path("<uuid:source_id>/connection/", databases.edit_connection, name="connection"),
    path("<uuid:source_id>/", sources.source_detail, name="detail"),
    path("<uuid:source_id>/progress/", sources.import_progress, name="progress"),
    path("<uuid:source_id>/preview/", sources.table_preview, name="preview"),
    path("<uuid:source_id>/settings/", sources.source_settings, name="settings"),
    path("<uuid:source_id>/delete/", sources.delete_source, name="delete"),
    path("<uuid:source_id>/files/", sources_imports.add_files, name="add_files"),
    path("<uuid:source_id>/answers/", sources_imports.answer_questions, name="answer"),
    path("<uuid:source_id>/reading/", sources_imports.read_again, name="reading"),
    path("<uuid:source_id>/versions/", sources_imports.next_version, name="next_version"),
    path("<uuid:source_id>/cancel/", sources_imports.cancel_import, name="cancel"),
]
