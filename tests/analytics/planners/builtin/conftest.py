from importlib.resources import files
from pathlib import Path

import pytest

from analytics.sources.demo.simulation import TABLE, cycles_query
from tests.analytics.planners.builtin.sources import AS_OF, Source

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def hotels(tmp_path_factory):
    script, knowledge = ((HERE / name).read_text() for name in ("hotels.sql", "hotels.yaml"))
    source = Source(tmp_path_factory.mktemp("hotels"), script, knowledge)
    source.db.execute(
        """CREATE VIEW wide AS
        SELECT stays.*, hotels.name AS hotel, city, country, rooms, guests.name AS guest, tier, age,
            year(arrived_at) AS y, strftime(arrived_at, '%Y-%m') AS ym, arrived_at::DATE AS d
        FROM stays JOIN hotels USING (hotel_id) JOIN guests USING (guest_id)"""
    )
    return source


@pytest.fixture(scope="session")
def ferries(tmp_path_factory):
    script, knowledge = ((HERE / name).read_text() for name in ("ferries.sql", "ferries.yaml"))
    source = Source(tmp_path_factory.mktemp("ferries"), script, knowledge)
    source.db.execute(
        """CREATE VIEW wide AS
        SELECT Trips.*, month(StartedAt) AS m, a.PortName AS origin, a.City AS from_city, b.City AS to_city
        FROM Trips JOIN Ports a ON a.PortId = OriginId JOIN Ports b ON b.PortId = DestinationId"""
    )
    return source


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    script = f"CREATE TABLE {TABLE} AS {cycles_query(30_000, AS_OF)}"
    return Source(
        tmp_path_factory.mktemp("demo"), script, (files("analytics.sources.demo") / "knowledge.yaml").read_text()
    )


@pytest.fixture
def talk(hotels):
    return hotels.talk()
