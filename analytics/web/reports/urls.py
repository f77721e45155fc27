from django.urls import include, path

from analytics.web.reports import pages, runs, templates, tiles

app_name = "reports"

_of_a_run = [
    path("", runs.show, name="run"),
    path("print/", runs.printable, name="print"),
    path("export/", runs.export, name="export"),
    path("continue/", runs.continue_here, name="continue"),
    path("steps/<int:number>/", runs.rows, name="rows"),
]
urlpatterns = [
    path("", pages.index, name="index"),
    path("<uuid:report_id>/", runs.show, name="report"),
    path("<uuid:report_id>/settings/", pages.change, name="settings"),
    path("<uuid:report_id>/delete/", pages.delete, name="delete"),
    path("<uuid:report_id>/tiles/", tiles.add_text, name="add_text"),
    path("<uuid:report_id>/tiles/<slug:tile_id>/", tiles.edit, name="tile"),
    path("<uuid:report_id>/tiles/<slug:tile_id>/place/", tiles.place, name="place_tile"),
    path("<uuid:report_id>/tiles/<slug:tile_id>/remove/", tiles.remove, name="remove_tile"),
    path("<uuid:report_id>/runs/<uuid:run_id>/", include(_of_a_run)),
    path("templates/", templates.index, name="templates"),
    path("templates/<uuid:template_id>/", templates.show, name="template"),
    path("templates/<uuid:template_id>/settings/", templates.change, name="change_template"),
    path("templates/<uuid:template_id>/delete/", templates.delete, name="delete_template"),
    path("templates/<uuid:template_id>/report/", pages.new, name="new"),
]
