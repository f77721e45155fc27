from django.urls import include, path

from analytics.web import findings
from analytics.web.reports import tiles
from analytics.web.sessions import asking, editor, lifecycle, memory, pages, results, thread

app_name = "sessions"

_of_a_session = [
    path("", pages.show, name="session"),
    path("rename/", pages.rename, name="rename"),
    path("settings/", pages.change_settings, name="settings"),
    path("delete/", pages.delete, name="delete"),
    path("replay/", pages.replay, name="replay"),
    path("anchor/", pages.anchor, name="anchor"),
    path("fork/", pages.fork, name="fork"),
    path("chain/", pages.save_as_chain, name="chain"),
    path("end/", lifecycle.end, name="end"),
    path("keep/", lifecycle.keep, name="keep"),
    path("share/", lifecycle.share, name="share"),
    path("hand-over/", lifecycle.hand_over, name="hand_over"),
    path("template/", lifecycle.distil, name="distil"),
    path("ask/", asking.ask, name="ask"),
    path("editor/", editor.show_form, name="editor"),
    path("edit/", editor.edit, name="edit"),
    path("wait/", asking.wait, name="wait"),
    path("cancel/", asking.cancel, name="cancel"),
    path("complete/", asking.complete, name="complete"),
    path("suggestions/", asking.suggestions, name="suggestions"),
    path("turns/", thread.earlier, name="earlier"),
    path("turns/<int:number>/sql/", thread.show_sql, name="sql"),
    path("turns/<int:number>/prompt/", thread.show_prompt, name="prompt"),
    path("turns/<int:number>/feedback/", thread.feedback, name="feedback"),
    path("results/<slug:name>/", results.show, name="result"),
    path("results/<slug:name>/rows/", results.rows, name="rows"),
    path("results/<slug:name>/chart/", results.choose_chart, name="chart"),
    path("results/<slug:name>/name/", results.give_name, name="name"),
    path("results/<slug:name>/export/", results.export, name="export"),
    path("results/<slug:name>/point/", editor.show_point, name="point"),
    path("results/<slug:name>/point/follow/", editor.follow_point, name="follow_point"),
    path("results/<slug:name>/pin/", tiles.pin, name="pin"),
    path("results/<slug:name>/share/", findings.new, name="share_finding"),
    path("memory/", memory.panel, name="memory"),
    path("locks/", memory.add_lock, name="lock"),
    path("locks/unresolved/lift/", memory.lift_unresolved, name="lift_unresolved"),
    path("locks/<slug:lock_id>/lift/", memory.lift_lock, name="lift"),
    path("carried/remove/", memory.remove_filter, name="remove_filter"),
    path("undo/", memory.undo, name="undo"),
    path("restore/", memory.restore, name="restore"),
]
urlpatterns = [
    path("", pages.new, name="new"),
    path("list/", pages.search, name="list"),
    path("<uuid:session_id>/", include(_of_a_session)),
]
