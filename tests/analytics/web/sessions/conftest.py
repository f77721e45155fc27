from datetime import datetime

import pytest
from playwright.sync_api import expect

from analytics.conversation.sessions import start_session
from tests.fixtures.fleet import AS_OF

expect.set_options(timeout=20_000)


@pytest.fixture
def session(analyst, fleet):
    fleet.refresh_from_db()
    return start_session(analyst, fleet, as_of=datetime.fromisoformat(AS_OF))


@pytest.fixture
def opened(page, log_in, session):
    """The browser, on the session's page."""
    log_in(session.owner.user)
    page.goto(f"/sessions/{session.id}/")
    return page
