from django.urls import path

from analytics.web.actions import cards, pages

app_name = "actions"

urlpatterns = [
    path("", pages.index, name="index"),
    path("receiver/", pages.receiver, name="receiver"),
    path("alerts/<uuid:alert_id>/dismiss/", pages.dismiss, name="dismiss"),
    path("in/<uuid:session_id>/", cards.cards, name="cards"),
    path("in/<uuid:session_id>/open/", cards.open_action, name="open"),
    path("in/<uuid:session_id>/lift/", cards.lift_bound, name="lift"),
    path("<uuid:action_id>/", pages.detail, name="action"),
    path("<uuid:action_id>/delivery/", pages.delivery, name="delivery"),
    path("<uuid:action_id>/send-again/", pages.send_again, name="send_again"),
    path("<uuid:action_id>/edit/", cards.edit, name="edit"),
    path("<uuid:action_id>/change/", cards.change, name="change"),
    path("<uuid:action_id>/confirm/", cards.confirm, name="confirm"),
    path("<uuid:action_id>/cancel/", cards.cancel, name="cancel"),
]
