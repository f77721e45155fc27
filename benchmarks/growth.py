"""What a turn costs late in a session, and with ten times the sessions, rules or tables."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import cycle

from benchmarks.stage import TERMS, Conversation, Member, Stage, median_ms, median_ratio, notes, seconds, staged

PAIRS = 40
_numbers = cycle(range(2, 1_000))


def turn(conversation: Conversation) -> float:
    number = next(_numbers)
    recent = f"started_at >= localtimestamp - INTERVAL {number} HOUR"
    sql = f"SELECT shift, SUM(output_count) FROM works_cycles WHERE {recent} GROUP BY 1"
    return seconds(conversation.ask, f"Total output by shift in the last {number} hours", sql)


def compare(title: str, large: Conversation, small: Conversation, pairs: int = PAIRS) -> None:
    turn(large), turn(small)
    more, less = map(list, zip(*((turn(large), turn(small)) for _ in range(pairs)), strict=True))
    print(f"{title}: {median_ms(more)} against {median_ms(less)}, ratio {median_ratio(more, less)}")


def aged(conversation: Conversation, turns: int) -> Conversation:
    for _ in range(turns):
        turn(conversation)
    return conversation


def with_sessions(stage: Stage, sessions: int) -> tuple[Member, str]:
    member = stage.member(f"sessions-{sessions}")
    source = member.upload(stage.cycles())
    for _ in range(sessions):
        aged(member.converse(source), 1)
    return member, source


def with_rules(stage: Stage, rules: int) -> tuple[Member, str]:
    member = stage.member(f"rules-{rules}")
    source = member.upload(stage.cycles())
    member.teach(source, notes(rules))
    return member, source


def with_tables(stage: Stage, tables: int) -> tuple[Member, str]:
    member, names = stage.member(f"tables-{tables}"), list(TERMS)
    with closing(sqlite3.connect(others := stage.folder / f"{tables}.sqlite")) as database:
        for at in range(tables - 1):
            columns = ", ".join(f'1 AS "{name}"' for name in names[at % 20 :: 20])
            database.execute(f"CREATE TABLE {names[at % len(names)]}_{at} AS SELECT {columns}")
    return member, member.upload(stage.cycles(), others)


def ten_times(stage: Stage, what: str, build: Callable[[Stage, int], tuple[Member, str]], size: int) -> None:
    settings = [build(stage, 10 * size), build(stage, size)]
    for planner in ("model", "builtin"):
        large, small = (member.converse(source, planner) for member, source in settings)
        compare(f"{10 * size:,} {what} / {size:,}, {planner}", large, small)


def main() -> None:
    with staged() as stage:
        member, source = with_sessions(stage, 0)
        for planner in ("model", "builtin"):
            late, early = (aged(member.converse(source, planner), turns) for turns in (189, 9))
            compare(f"Turn 200 / turn 20, {planner}", late, early, pairs=20)
        ten_times(stage, "sessions", with_sessions, 100)
        ten_times(stage, "rules", with_rules, 100)
        ten_times(stage, "tables", with_tables, 100)


if __name__ == "__main__":
    main()
