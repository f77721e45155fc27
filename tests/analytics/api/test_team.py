import pytest

from portal.tenancy.invitations import accept, find_invitation
from portal.tenancy.usage import record_use
from tests.fixtures.members import api_client, new_member
from tests.fixtures.model import Scripted


@pytest.fixture
def admin_api(tenant_admin):
    return api_client(tenant_admin)


def call(api, method, path, **body):
    return getattr(api, method)(f"/api/v1/{path}", body or None, **({} if method == "get" else {"format": "json"}))


def listed(api, path, field):
    return [row[field] for row in call(api, "get", path).json()["results"]]


def invite(api, role="viewer"):
    invitation = call(api, "post", "invitations/", role=role).json()
    return invitation["id"], invitation["link"].split("/")[-2]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("patch", "team/", {"name": "New"}),
        ("delete", "team/model/", {}),
        ("get", "team/usage/", {}),
        ("get", "audit/", {}),
        ("get", "invitations/", {}),
        ("post", "invitations/", {"role": "admin"}),
        ("patch", "members/{analyst}/", {"role": "admin"}),
        ("delete", "members/{analyst}/", {}),
    ],
)
def test_only_admins_manage_the_team(admin_api, analyst, method, path, body):
    path = path.format(analyst=analyst.id)
    assert call(api_client(analyst), method, path, **body).status_code == 403
    assert call(admin_api, method, path, **body).status_code < 300


def test_another_tenant_reaches_no_member_token_invitation_or_event(admin_api, analyst, outsider):
    token = call(admin_api, "post", "tokens/", name="ours").json()["id"]
    theirs = api_client(outsider)
    assert listed(theirs, "members/", "username") == [str(outsider)]
    for path in (f"members/{analyst.id}/", f"tokens/{token}/", f"invitations/{invite(admin_api)[0]}/"):
        assert [call(api, "delete", path).status_code for api in (theirs, admin_api)] == [404, 204]
    assert listed(theirs, "audit/", "action") == []
    assert listed(admin_api, "audit/?action=member.", "details") == [{"user": str(analyst)}]


def test_a_removed_members_token_stays_dead_even_if_they_come_back(admin_api, analyst):
    theirs = api_client(analyst)
    call(admin_api, "delete", f"members/{analyst.id}/")
    assert call(theirs, "get", "team/").status_code == 401
    assert accept(find_invitation(invite(admin_api)[1]), analyst.user).role == "viewer"
    assert call(theirs, "get", "team/").status_code == 401


def test_an_admin_who_steps_down_takes_their_invitations_with_them(admin_api, tenant):
    other = new_member(tenant, "admin")
    _id, secret = invite(api_client(other), "admin")
    assert find_invitation(secret)
    changed = call(admin_api, "patch", f"members/{other.id}/", role="viewer", groups=["b", "a", "b"]).json()
    assert (changed["role"], changed["groups"]) == ("viewer", ["a", "b"])
    assert find_invitation(secret) is None


def test_the_last_admin_stays(admin_api, tenant_admin):
    for method in ("patch", "delete"):
        assert call(admin_api, method, f"members/{tenant_admin.id}/", role="viewer").json()["code"] == "last_admin"


def test_members_see_and_revoke_only_their_own_tokens(admin_api, viewer, analyst):
    mine = api_client(viewer)
    token = call(mine, "post", "tokens/", name="report").json()
    assert set(listed(mine, "tokens/", "member")) == {str(viewer)}
    assert token["token"] not in call(admin_api, "get", "tokens/").text
    assert [call(api, "delete", f"tokens/{token['id']}/").status_code for api in (api_client(analyst), mine)] == [
        404,
        204,
    ]


def test_settings_change_and_bad_ones_name_their_cause(admin_api):
    changed = call(admin_api, "patch", "team/", time_zone="Asia/Shanghai", monthly_token_cap=5).json()
    assert (changed["time_zone"], changed["monthly_token_cap"], changed["send_values_to_model"]) == (
        "Asia/Shanghai",
        5,
        True,
    )
    assert "Mars is not a time zone" in call(admin_api, "patch", "team/", time_zone="Mars").json()["message"]
    assert "retain_seconds" in call(admin_api, "patch", "team/", retain_seconds=2**40).json()["message"]
    assert call(admin_api, "get", "team/").json() == changed


def test_a_stored_key_is_never_shown_nor_sent_to_a_new_address(admin_api, model, settings):
    assert call(admin_api, "put", "team/model/", model="m", base_url=model.url).json()["code"] == "private_target"
    settings.PORTAL_ALLOWED_TARGETS = ["127.0.0.1"]
    steps = [{"base_url": model.url, "api_key": "sk-ours"}, {"base_url": model.url}, {"base_url": f"{model.url}/new"}]
    for step in steps:
        assert "sk-ours" not in call(admin_api, "put", "team/model/", model="m", **step).text
        assert "m answered" in call(admin_api, "post", "team/model/test/").json()["message"]
    assert [headers["Authorization"] for headers in model.headers] == [
        "Bearer sk-ours",
        "Bearer sk-ours",
        "Bearer none",
    ]
    assert listed(admin_api, "team/usage/", "model_calls") == [3]


def test_the_model_test_says_why_it_failed(admin_api, tenant, model):
    model.will_say(Scripted(status=401))
    assert call(admin_api, "post", "team/model/test/").json()["code"] == "model_key"
    record_use(tenant, 1, 4, 1)
    call(admin_api, "patch", "team/", monthly_token_cap=5)
    assert call(admin_api, "post", "team/model/test/").json()["code"] == "token_cap"
