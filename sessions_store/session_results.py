"""The results of one branch by name, read only when asked for, so a long session costs no more."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from threading import Lock
from uuid import UUID

from cachetools import LRUCache, cached
from django.db.models import QuerySet

from sessions_store.models import Result, Session
from sessions_store.results import RESULT_PREFIX, ResultInfo
from sessions_store.rows import FIRST_READ_BYTES, StoredRows

# Safe to keep: a result never changes, and its number is never used again.
_infos: LRUCache[tuple, ResultInfo] = LRUCache(4096)
_ipcs: LRUCache[tuple, bytes] = LRUCache(32 << 20, getsizeof=len)
_readers: LRUCache[tuple, StoredRows] = LRUCache(32 << 20, getsizeof=lambda rows: rows.held_bytes + 4096)
_lock = Lock()


class SessionResults(Mapping[str, ResultInfo]):
    def __init__(
        self, session: Session, numbers: Iterable[int], unsaved: Iterable[tuple[ResultInfo, bytes]] = ()
    ) -> None:
        """`unsaved` are those of `numbers` that the running turn has yet to commit."""
        self._session = session
        self._unsaved = {info.name: (info, ipc) for info, ipc in unsaved}
        self._numbers = {f"{RESULT_PREFIX}{number}": number for number in numbers}

    def __getitem__(self, name: str) -> ResultInfo:
        return self._unsaved[name][0] if name in self._unsaved else _info(*self._key(name))

    def __contains__(self, name: object) -> bool:
        return name in self._numbers

    def __iter__(self) -> Iterator[str]:
        return iter(self._numbers)

    def __len__(self) -> int:
        return len(self._numbers)

    def ipc(self, name: str) -> bytes:
        return self._unsaved[name][1] if name in self._unsaved else _ipc(*self._key(name))

    def rows(self, name: str) -> StoredRows:
        return _reader(*self._key(name))

    def all(self) -> list[ResultInfo]:
        """Every result's description, in one query."""
        rows = _rows(self._session.tenant_id, self._session.id).filter(number__in=self._numbers.values())
        return [
            *rows.order_by("number").values_list("info", flat=True),
            *(info for info, _ipc in self._unsaved.values()),
        ]

    def _key(self, name: str) -> tuple[UUID, UUID, int]:
        return self._session.tenant_id, self._session.id, self._numbers[name]


def cache_result(result: Result) -> None:
    """Call it once the result is committed: its answer and the next turn read it at once."""
    key = (result.tenant_id, result.session_id, result.number)
    rows = StoredRows.of(result.ipc) if len(result.ipc) < FIRST_READ_BYTES else None
    with _lock, suppress(ValueError):  # Too large to keep.
        _infos[key] = result.info
        if rows:
            _readers[key] = rows
        _ipcs[key] = result.ipc


@cached(_infos, lock=_lock)
def _info(tenant_id: UUID, session_id: UUID, number: int) -> ResultInfo:
    return _rows(tenant_id, session_id).values_list("info", flat=True).get(number=number)


@cached(_ipcs, lock=_lock)
def _ipc(tenant_id: UUID, session_id: UUID, number: int) -> bytes:
    return _rows(tenant_id, session_id).values_list("ipc", flat=True).get(number=number)


@cached(_readers, lock=_lock)
def _reader(tenant_id: UUID, session_id: UUID, number: int) -> StoredRows:
    return StoredRows.in_row(_rows(tenant_id, session_id).filter(number=number))


def _rows(tenant_id: UUID, session_id: UUID) -> QuerySet[Result]:
    return Result.objects.filter(tenant_id=tenant_id, session=session_id)
