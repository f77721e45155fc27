import re
import runpy
import subprocess
from pathlib import Path

import pytest
from celery import Celery
from kombu.exceptions import OperationalError

from portal.errors import PortalError
from portal.launcher.binaries import program
from portal.launcher.processes import Service
from portal.launcher.servers import free_port, is_free
from tests.fixtures.servers import running

ROOT = Path(__file__).parents[2]
READ = re.compile(r'(?:\benv\.\w+\(|environ\.get\(|getenv\()\s*"((?!XDG_)[A-Z_]+)"')
DOCUMENTED = dict(re.findall(r"^\| `([A-Z_]+)` \| (.+?) \|", (ROOT / "docs/settings.md").read_text(), re.MULTILINE))


def loaded(monkeypatch, **environment):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    return runpy.run_path(str(ROOT / "portal/settings.py"))


def test_the_docs_list_exactly_the_settings_that_the_code_reads():
    files = [
        file
        for package in ("analytics", "knowledge", "portal", "sessions_store")
        for file in (ROOT / package).rglob("*.py")
    ]
    assert set(DOCUMENTED) == {name for file in files for name in READ.findall(file.read_text())}


def test_the_docs_give_the_real_numeric_defaults():
    defaults = re.findall(r'env\.(?:int|float)\("(\w+)", ([\d_.]+)\)', (ROOT / "portal/settings.py").read_text())
    assert defaults
    assert [(name, DOCUMENTED[name].strip("`")) for name, _ in defaults] == [
        (n, v.replace("_", "")) for n, v in defaults
    ]


def test_loading_creates_nothing_and_makes_up_no_key(monkeypatch, tmp_path):
    assert loaded(monkeypatch, PORTAL_HOME=str(tmp_path / "home"))["SECRET_KEY"] == ""
    assert not list(tmp_path.iterdir())


def test_values_are_read_as_people_write_them(monkeypatch):
    settings = loaded(
        monkeypatch,
        PORTAL_RETAIN_SECONDS="",
        OPENAI_API_KEY="$ecret ",
        PORTAL_ALLOWED_TARGETS="db.internal, llm.internal,",
    )
    assert (settings["PORTAL_RETAIN_SECONDS"], settings["OPENAI_API_KEY"]) == (604800, "$ecret")
    assert settings["PORTAL_ALLOWED_TARGETS"] == ["db.internal", "llm.internal"]


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("PORTAL_RETAIN_SECONDS", "7d"),
        ("PORTAL_RETAIN_SECONDS", "-1"),
        ("PORTAL_MODEL_TIMEOUT_SECONDS", "2m"),
        ("PORTAL_URL", "analytics.example.com"),
        ("DATABASE_URL", "sqlite:///portal.db"),
    ],
)
def test_a_bad_value_names_its_setting(monkeypatch, name, value):
    with pytest.raises(PortalError, match=name):
        loaded(monkeypatch, **{name: value})


def test_the_broker_is_refused_unless_its_certificate_is_trusted_and_its_own(monkeypatch, tmp_path):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    request = "req -x509 -newkey ed25519 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run([program("openssl"), *request.split(), "-keyout", key, "-out", certificate], check=True)
    options = f"bind 127.0.0.1\nport 0\ntls-port {port}\ntls-auth-clients no\ntls-key-file {key}\n"
    options += f'tls-cert-file {certificate}\nsave ""'

    def connect(url):
        app = Celery(set_as_current=False, fixups=[])
        app.config_from_object(loaded(monkeypatch, REDIS_URL=url), namespace="CELERY")
        with app.connection() as broker:
            return broker.ensure_connection(max_retries=0).default_channel.client.ping()

    with running(Service("tls", [program("redis-server"), "-"], lambda: not is_free(port), stdin=options)):
        assert connect(f"rediss://localhost:{port}/0?ssl_ca_certs={certificate}")
        for url in (f"rediss://localhost:{port}/0", f"rediss://127.0.0.1:{port}/0?ssl_ca_certs={certificate}"):
            with pytest.raises(OperationalError, match="certificate verify failed"):
                connect(url)
