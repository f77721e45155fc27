from django.urls import include, path

from analytics.web.workspace import asking, listing, memory, results, sessions, turns

app_name = "workspace"

_of_a_session = [
    path("", sessions.show, name="session"),
    path("rename/", sessions.rename, name="rename"),
    path("settings/", sessions.change_settings, name="settings"),
    path("delete/", sessions.delete, name="delete"),
    path("replay/", sessions.replay, name="replay"),
    path("anchor/", sessions.anchor, name="anchor"),
    path("fork/", sessions.fork, name="fork"),
    path("chain/", sessions.save_as_chain, name="chain"),
    path("ask/", asking.ask, name="ask"),
    path("wait/", asking.wait, name="wait"),
    path("cancel/", asking.cancel, name="cancel"),
    path("complete/", asking.complete, name="complete"),
    path("suggestions/", asking.suggestions, name="suggestions"),
    path("turns/", turns.earlier, name="earlier"),
    path("turns/<int:number>/sql/", turns.show_sql, name="sql"),
    path("turns/<int:number>/prompt/", turns.show_prompt, name="prompt"),
    path("turns/<int:number>/feedback/", turns.feedback, name="feedback"),
    path("results/<slug:name>/", results.show, name="result"),
    path("results/<slug:name>/rows/", results.rows, name="rows"),
    path("results/<slug:name>/chart/", results.choose_chart, name="chart"),
    path("results/<slug:name>/name/", results.give_name, name="name"),
    path("results/<slug:name>/export/", results.export, name="export"),
    path("memory/", memory.panel, name="memory"),
    path("locks/", memory.add_lock, name="lock"),
    path("locks/unresolved/lift/", memory.lift_unresolved, name="lift_unresolved"),
    path("locks/<slug:lock_id>/lift/", memory.lift_lock, name="lift"),
    path("carried/remove/", memory.remove_filter, name="remove_filter"),
    path("undo/", memory.undo, name="undo"),
    path("restore/", memory.restore, name="restore"),
]
urlpatterns = [
    path("", sessions.new, name="new"),
    path("list/", listing.search, name="list"),
    path("<uuid:session_id>/", include(_of_a_session)),
]
