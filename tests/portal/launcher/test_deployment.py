"""The two ways to run a portal that docs/deployment.md describes, followed to the letter."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx2
import pytest

from portal.launcher.binaries import program
from portal.launcher.processes import wait_for
from tests.fixtures.portal_up import COMMAND

ROOT = Path(__file__).parents[3]


@pytest.fixture
def external_servers(postgres_superuser_url, redis_server, settings):
    [sql] = re.findall(r"```sql\n(.*?)```", (ROOT / "docs/deployment.md").read_text(), re.DOTALL)
    psql = [program("psql"), "--set=ON_ERROR_STOP=1", postgres_superuser_url]
    subprocess.run(psql, input=sql, text=True, check=True, capture_output=True)
    address = postgres_superuser_url.split("@")[1].removesuffix("/portal")
    return {"DATABASE_URL": f"postgresql://analytics:choose-one@{address}/analytics", "REDIS_URL": settings.REDIS_URL}


def test_separate_processes_on_external_servers_behind_a_proxy(new_portal, external_servers):
    portal = new_portal(**external_servers, PORTAL_URL="https://analytics.example.com", PORTAL_WEB_WORKERS="2")
    name, password = re.search(r"Username: (\S+)\s+Password: (\S+)", portal.run("prepare")).groups()
    programs = (["web", "--bind", f"127.0.0.1:{portal.port}"], ["worker"], ["imports"])
    processes = [subprocess.Popen([COMMAND, "serve", *each], env=portal.environment) for each in programs]
    try:
        assert wait_for(portal.is_healthy, 120)
        proxied = {"Host": "analytics.example.com", "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1"}
        with httpx2.Client(base_url=portal.url, trust_env=False) as browser:
            assert (
                browser.get("/accounts/login/").headers["Location"] == "https://analytics.example.com/accounts/login/"
            )
            token = re.search(
                r"csrftoken=(\w+)", browser.get("/accounts/login/", headers=proxied).headers["Set-Cookie"]
            )[1]
            headers = proxied | {"Origin": "https://analytics.example.com", "Cookie": f"csrftoken={token}"}
            form = {"login": name, "password": password, "csrfmiddlewaretoken": token}
            answer = browser.post("/accounts/login/", data=form, headers=headers)
        assert re.search(r"sessionid=.*Secure", answer.headers["Set-Cookie"])
        assert not (portal.home / "postgres").exists()
    finally:
        for process in processes:
            process.terminate()
        for process in processes:
            process.wait(60)
    assert "No master key" in new_portal("another", **external_servers).attempt("prepare").stderr


def test_a_wheel_runs_the_demo_with_its_templates_static_files_and_translations(new_portal, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    shutil.copytree(ROOT, source, ignore=shutil.ignore_patterns(".venv", ".git", ".*_cache", "__pycache__", "*.mo"))
    catalogue = source / "portal/locale/zh_Hans/LC_MESSAGES/django.po"
    catalogue.parent.mkdir(parents=True, exist_ok=True)
    catalogue.write_text('msgid "Skip to content"\nmsgstr "来自轮子"\n')
    install = ["-m", "pip", "install", "--quiet", "--no-deps", "--target", site, source]
    subprocess.run([sys.executable, *install], check=True)

    portal = new_portal(PYTHONPATH=str(site))  # Ahead of the checkout, whose catalogue says otherwise.
    portal.start(demo=True)
    with httpx2.Client(base_url=portal.url, follow_redirects=True, trust_env=False) as browser:
        login = browser.get("/", headers={"Accept-Language": "zh-CN"}).text
        assert "来自轮子" in login
        assert {browser.get(file).status_code for file in re.findall(r'"(/static/[^"#]+)', login)} == {200}
    assert [source["status"] for source in portal.api("main").get("sources/").json()["results"]] == ["ready"]
