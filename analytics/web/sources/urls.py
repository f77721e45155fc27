from django.urls import path

from analytics.web.sources import databases, imports, pages

app_name = "sources"

urlpatterns = [
    path("", pages.source_list, name="list"),
    path("new/", imports.new_source, name="new"),
    path("connect/", databases.connect_database, name="connect"),
    path("<uuid:source_id>/connection/", databases.edit_connection, name="connection"),
    path("<uuid:source_id>/", pages.source_detail, name="detail"),
    path("<uuid:source_id>/progress/", pages.import_progress, name="progress"),
    path("<uuid:source_id>/preview/", pages.table_preview, name="preview"),
    path("<uuid:source_id>/settings/", pages.source_settings, name="settings"),
    path("<uuid:source_id>/delete/", pages.delete_source, name="delete"),
    path("<uuid:source_id>/files/", imports.add_files, name="add_files"),
    path("<uuid:source_id>/answers/", imports.answer_questions, name="answer"),
    path("<uuid:source_id>/reading/", imports.read_again, name="reading"),
    path("<uuid:source_id>/versions/", imports.next_version, name="next_version"),
    path("<uuid:source_id>/cancel/", imports.cancel_import, name="cancel"),
    path("<uuid:source_id>/dismiss/", imports.dismiss_import, name="dismiss"),
    path("<uuid:source_id>/restore/", imports.restore_version, name="restore"),
]
