"""The results of one branch by name, read only when asked for, so a long session costs no more."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from uuid import UUID

from django.db.models import QuerySet

from sessions_store.models import Result, Session
from sessions_store.results import RESULT_PREFIX, ResultInfo


class Shelf(Mapping[str, ResultInfo]):
    def __init__(self, session: Session, numbers: Iterable[int]) -> None:
        self._session = session
        self._numbers = {f"{RESULT_PREFIX}{number}": number for number in numbers}

    def __getitem__(self, name: str) -> ResultInfo:
        return _info(self._session.tenant_id, self._session.id, self._numbers[name])

    def __contains__(self, name: object) -> bool:
        return name in self._numbers

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)

    def ipc(self, name: str) -> bytes:
        return self._rows().values_list("ipc", flat=True).get(number=self._numbers[name])

    def all(self) -> list[ResultInfo]:
        """Every result's description, in one query."""
        rows = self._rows().filter(number__in=self._numbers.values()).order_by("number")
        return list(rows.values_list("info", flat=True))

    def _rows(self) -> QuerySet[Result]:
        return Result.objects.filter(tenant_id=self._session.tenant_id, session=self._session.id)


@lru_cache(maxsize=4096)
def _info(tenant_id: UUID, session_id: UUID, number: int) -> ResultInfo:
    # Safe to keep: a result never changes, and its number is never used again.
    return Result.objects.values_list("info", flat=True).get(tenant_id=tenant_id, session=session_id, number=number)
