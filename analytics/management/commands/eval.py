import sys
from argparse import ArgumentParser
from dataclasses import fields, replace
from datetime import datetime
from pathlib import Path
from typing import Any
from uuid import UUID

from django.core.management import CommandError

from analytics.evaluation.chains import Suite, as_lines, read_suite
from analytics.evaluation.files import write_private
from analytics.evaluation.generated import DEFAULT_SEED, generate_suite
from analytics.evaluation.page import page_of
from analytics.evaluation.report import JSON_NAME, PAGE_NAME, compare, read_report
from analytics.evaluation.running import Setup, evaluate
from analytics.evaluation.saving import chain_of
from analytics.evaluation.strategies import Strategy, Switches
from analytics.evaluation.terminal import Terminal
from portal.catalog.access import visible_sources
from portal.catalog.models import DataSource
from portal.documents import to_json
from portal.management.base import PortalCommand
from portal.tenancy.members import active_members
from portal.tenancy.models import Membership
from portal.tenancy.scope import tenant_scope
from sessions_store.access import own_sessions
from sessions_store.models import Budget, Planner

SWITCHES = {field.name.replace("_", "-"): field.name for field in fields(Switches)}


class Command(PortalCommand):
    help = "Measure answers against known ones, over whole conversations."

    def add_arguments(self, parser: ArgumentParser) -> None:
        verbs = parser.add_subparsers(dest="verb", required=True)
        run = verbs.add_parser("run", help="play chains, and report how they went")
        run.add_argument("chains", nargs="?", type=Path, help="a JSON Lines file; by default the generated suite")
        _add_member(run)
        run.add_argument("--source", metavar="NAME", help="a name or id; by default the demo")
        run.add_argument("--planner", choices=Planner.values, help="by default auto, or model beside a baseline")
        run.add_argument("--strategy", action="append", choices=[*map(str, Strategy), "all"], help="can be repeated")
        run.add_argument("--without", action="append", choices=SWITCHES, help="can be repeated")
        run.add_argument("--budget", type=int, choices=Budget.values, default=Budget.DEFAULT)
        run.add_argument("--as-of", type=datetime.fromisoformat, metavar="TIME", help="for chains that state none")
        run.add_argument("--category", action="append", help="only these chains; can be repeated")
        run.add_argument("--limit", type=int, metavar="COUNT", help="only the first chains")
        run.add_argument("--out", type=Path, metavar="FOLDER", help="for the reports; a run begun there resumes")
        both = verbs.add_parser("compare", help="show what differed between two runs")
        both.add_argument("before", type=Path, help="a run's folder, or its report.json")
        both.add_argument("after", type=Path)
        generate = verbs.add_parser("generate", help="write out the generated suite for the demo")
        generate.add_argument("file", type=Path)
        generate.add_argument("--seed", type=int, default=DEFAULT_SEED)
        save = verbs.add_parser("save", help="add a session to a file of chains")
        save.add_argument("session", type=UUID, help="its id, as in its address")
        save.add_argument("file", type=Path)
        _add_member(save)

    def handle(self, *args: Any, verb: str, **options: Any) -> None:
        verbs = {"run": self._run, "compare": self._compare, "generate": self._generate, "save": self._save}
        self.output = options.get("stdout") or sys.stdout
        try:
            verbs[verb](options)
        except OSError as error:
            if not error.filename:
                raise
            raise CommandError(f"{error.filename}: {error.strerror}.") from error

    def _run(self, options: dict[str, Any]) -> None:
        suite, member, folder = _suite(options), self._member(options), options["out"]
        with tenant_scope(member.tenant_id):
            source = _source(member, options["source"])
        status = Terminal(options.get("stderr") or sys.stderr)
        try:
            report = evaluate(member, source, suite, _setup(options), folder, status.show_progress, status.checking)
        except KeyboardInterrupt:
            self.stderr.write("The same command resumes the run." if folder else "Only a run with --out can resume.")
            raise
        Terminal(self.output).show_report(report)
        if folder:
            write_private(folder / JSON_NAME, to_json(report))
            write_private(folder / PAGE_NAME, page_of(report).encode())
            self.stdout.write(f"Wrote {folder / PAGE_NAME} and {folder / JSON_NAME}.")

    def _compare(self, options: dict[str, Any]) -> None:
        Terminal(self.output).show_comparison(compare(read_report(options["before"]), read_report(options["after"])))

    def _generate(self, options: dict[str, Any]) -> None:
        chains = generate_suite(options["seed"]).chains
        write_private(options["file"], as_lines(chains).encode(), "xb")
        self.stdout.write(f"Wrote {len(chains)} generated chains to {options['file']}.")

    def _save(self, options: dict[str, Any]) -> None:
        member, path = self._member(options), options["file"]
        with tenant_scope(member.tenant_id):
            session = own_sessions(member).filter(id=options["session"]).first()
            if session is None:
                raise CommandError(f"{options['user']} has no session {options['session']}.")
            chain = chain_of(member, session)
        earlier = path.read_bytes() if path.exists() else b""
        if earlier.strip() and chain.id in read_suite(path).lines:
            raise CommandError(f"{path} already holds this session, as {chain.id}.")
        gap = b"" if earlier[-1:] in (b"", b"\n") else b"\n"
        write_private(path, gap + as_lines([chain]).encode(), "ab")
        self.stdout.write(f"Added {chain.id} to {path}. Its known answers are the session's own, so check them.")

    def _member(self, options: dict[str, Any]) -> Membership:
        name, slug = options["user"], options["tenant"]
        members = active_members().filter(user__username=name)
        found = list(members.filter(tenant=self.tenant_named(slug)) if slug else members)
        if not found:
            raise CommandError(f"No active member is called {name!r}" + (f" in {slug!r}." if slug else "."))
        if len(found) > 1:
            raise CommandError(f"{name!r} belongs to several tenants. Choose one with --tenant.")
        return found[0]


def _add_member(parser: ArgumentParser) -> None:
    parser.add_argument("--user", required=True, metavar="NAME", help="the member whose access and policy apply")
    parser.add_argument("--tenant", metavar="SLUG", help="if that user belongs to several")


def _suite(options: dict[str, Any]) -> Suite:
    suite = read_suite(options["chains"]) if options["chains"] else generate_suite()
    categories = {chain.category for chain in suite.chains}
    wanted = set(options["category"] or categories)
    if unknown := wanted - categories:
        raise CommandError(f"No chain has the category {min(unknown)!r}. There are: {', '.join(sorted(categories))}.")
    if options["limit"] is not None and options["limit"] < 1:
        raise CommandError("--limit must be at least 1.")
    return replace(suite, chains=tuple(chain for chain in suite.chains if chain.category in wanted)[: options["limit"]])


def _source(member: Membership, name: str | None) -> DataSource:
    sources = list(visible_sources(member).order_by("name"))
    found = [s for s in sources if (name in (s.name, str(s.id)) if name else s.mode == DataSource.Mode.SIMULATED)]
    if len(found) == 1:
        return found[0]
    listed = ", ".join(f"{source.name!r} ({source.id})" for source in (found or sources)[:20]) or "none"
    fault = f"{'More than one' if found else 'No'} source is called {name!r}."
    raise CommandError(f"{fault if name else 'There is no demo; `portal demo` adds it.'} --source can be: {listed}.")


def _setup(options: dict[str, Any]) -> Setup:
    named = options["strategy"] or [Strategy.STATEFUL]
    setup = Setup(
        strategies=tuple(strategy for strategy in Strategy if strategy in named or "all" in named),
        switches=Switches(**{SWITCHES[name]: False for name in options["without"] or ()}),
        budget=options["budget"],
        as_of=options["as_of"],
    )
    return replace(setup, planner=options["planner"] or (Planner.MODEL if setup.has_baseline else Planner.AUTO))
