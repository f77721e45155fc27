"""Finds the rows that add up other rows.

Three things speak for a total: its arithmetic, a word such as "Total" in it, and blanks where other rows have
labels. Any one of them also occurs in real data, so a row is set aside only where they agree, and otherwise
asked about. Rows of one look are judged together, since chance can make one row add up but not all of them.
"""

import math
import re
from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from itertools import accumulate, islice, pairwise
from statistics import fmean

from analytics.sources.files.column import is_called
from analytics.sources.files.formats import MISSING
from analytics.sources.files.header import Header, Row, is_figure

SINGLE_LINES = 50_000  # Past these, ordinary rows are kept only as the sums of their runs.
MAX_MEASURES = 8
MAX_FAMILY = 20_000
MAX_LOOKS = 30
MAX_LABEL = 60
MAX_DEPTH = 3
WORDED_EDGES, PLAIN_EDGES = 40, 3  # How many places a sum is tried from, on either side.
TRIAL_ROWS = 30
ROUNDING = 0.005  # Published totals are often of the unrounded figures.

_ONLY_A_TOTAL = (
    r"grand ?totals?|sub-? ?totals?|zwischensumme|gesamtergebnis|sous-total|итого"
    r"|[合总總総共小]\s*[计計]|[汇匯彙][总總]|[합소총]계"
)
_TOTAL = (
    rf"{_ONLY_A_TOTAL}|total(?:s|e|t|es)?|totaal|sum(?:m?a|me)?|(?:ins)?gesamt(?:summe)?|razem|toplam|celkem|overall"
    r"|всего|累[计計]|[总總][和额額数數]"
)
_BARE = re.compile(rf"[\W_]*(?:{_TOTAL}|[计計])\s*(?:[(（].*[)）])?[\W_]*", re.IGNORECASE)
_PART = re.compile(rf"(?<![a-zа-я])(?:{_TOTAL})(?![a-zа-я])|^all(?: |$)|^全[部国國省市年]$", re.IGNORECASE)
_ENDING = re.compile(rf"(?<![a-z])(?:{_TOTAL})\W*$", re.IGNORECASE)
_UNMISTAKABLE = re.compile(_ONLY_A_TOTAL, re.IGNORECASE)
_STATISTIC = re.compile(
    r"(average|avg|mean|median|min(imum)?|max(imum)?|count|平均[值数]?|均值|最[大小]值?)[:：]?", re.IGNORECASE
)
_DIFFERENCE = re.compile(
    r"\b(net|profit|loss|income|margin|result|surplus|balance|ebit\w*)\b|[利净淨]|[结差][余额]", re.I
)
# Every label of a total or statistic holds one of these, which are far quicker to look for.
_HINT = re.compile("tota|sum|gesamt|итого|всего|razem|toplam|celkem|all|av[eg]|me[ad]|min|max|count|[计計总總계全均最]")
TOTAL_WORD = rf"^.{{0,30}}[^a-z]({_TOTAL})([^a-z].{{0,30}})?$|^({_TOTAL})([^a-z].{{0,30}})?$"  # For DuckDB.
_DATE = re.compile(r"\d[-/年]\d|\d\.\d+\.\d\d?(?!\d)|\d\.\d\d?\.\d{4}|\d[- ][A-Za-z]{3,9}[- ,]+\d|[a-z] \d+, \d|\d:\d")
_YEAR = re.compile(r"(19|20)\d\d")
_PERIOD_NAME = re.compile(r"year|quarter|month|week|hour|minute|period|年[份度]?|季度|月份?|周", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r",(\d{1,2}|\d{4,})\D*$|\.\d{3}[.,]\d")
SERIAL_NAME = re.compile(r"序号|序號|#|no\.?|s/n|rank|排名", re.IGNORECASE)


class Word(Enum):
    NONE = auto()
    STATISTIC = auto()  # Average, but also Max.
    PART = auto()  # North Total, but also Total Wine.
    BARE = auto()  # Total, which is also a company.


def names_a_total(text: str) -> bool:
    return bool(_PART.search(text.replace("_", " ")))


@dataclass(frozen=True)
class Look:
    """What sets a row apart from ordinary ones."""

    word: Word = Word.NONE
    position: int = -1  # Of the word.
    gaps: tuple[int, ...] = ()  # Labels and keys that it lacks.

    @property
    def is_worded(self) -> bool:
        return self.word in (Word.PART, Word.BARE)


@dataclass(slots=True, eq=False)
class Line:
    row: Row
    values: list[float]
    look: Look | None
    follows_gap: bool = False  # An empty row stands above it.
    count: int = 1  # More for a run of ordinary rows, of which `row` is the first.


@dataclass(frozen=True)
class Layout:
    """What the first rows show each column to be."""

    measures: tuple[int, ...]
    keys: tuple[int, ...]  # Dates and running numbers, which a total seldom has.
    labels: tuple[int, ...]
    usual: tuple[int, ...]  # The keys and labels that most rows fill.
    figures: frozenset[int]
    point: str
    all_totals: frozenset[int]  # Such as a column Sex that says Total throughout, and so marks no row.

    @classmethod
    def of(cls, header: Header, rows: Sequence[Row]) -> "Layout":
        measures, keys, labels, usual, amounts = [], [], [], [], []
        for position, name in enumerate(header.names):
            cells = [cell for row in rows if (cell := row.cell(position)) and not MISSING.fullmatch(cell)]
            figures = list(filter(is_figure, cells))
            is_numbers = len(figures) * 2 >= len(cells) > 0
            if _is_key(name, cells, is_numbers):
                keys.append(position)
            elif not is_numbers or _are_labels(name, figures):
                labels.append(position)
            else:
                measures += [] if all("%" in cell for cell in figures) else [position]
                amounts += figures
                continue
            usual += [position] if len(cells) * 2 >= len(rows) else []
        point = "," if any(map(_DECIMAL_COMMA.search, amounts)) else "."
        measures = measures if len(measures) <= MAX_MEASURES else [*measures[: MAX_MEASURES - 2], *measures[-2:]]
        worded = {at: sum(names_a_total(row.cell(at)) for row in rows) for at in labels}
        all_totals = frozenset(at for at, count in worded.items() if count > 0.9 * len(rows))
        figure_columns = frozenset({*header.figure_columns, *keys})
        return cls(tuple(measures), tuple(keys), tuple(labels), tuple(usual), figure_columns, point, all_totals)

    def line(self, row: Row, follows_gap: bool = False) -> Line:
        """The row must be as wide as the header."""
        return Line(row, [self._number(row.cells[at]) for at in self.measures], self._look(row), follows_gap)

    def _number(self, cell: str) -> float:
        if self.point == "." and cell.replace(".", "", 1).isdecimal():
            return float(cell)
        try:
            size = float(re.sub(rf"[^\d{self.point}]", "", cell).replace(self.point, ".")) if cell else 0
        except ValueError:
            return 0
        return -size if re.search("[-−(]", cell) else size

    def _look(self, row: Row) -> Look | None:
        cells = row.cells
        gaps = tuple(at for at in self.usual if cells[at] in ("", "-", "--", "—", "/"))
        if _HINT.search("\t".join(cells).lower()):
            for word, find in ((Word.BARE, _BARE.fullmatch), (Word.PART, _PART.search)):
                for position, cell in enumerate(cells):
                    if 0 < len(cell) <= MAX_LABEL and position not in self.all_totals and find(cell):
                        return Look(word, position, gaps)
            if _STATISTIC.fullmatch(row.first):
                return Look(Word.STATISTIC, cells.index(row.first), gaps)
        return Look(gaps=gaps) if gaps else None

    def is_hollow(self, look: Look) -> bool:
        """Whether it lacks half of the other labels. A row of data may well lack one."""
        return bool(look.gaps) and len(look.gaps) * 2 >= len(set(self.usual) - {look.position})

    def may_be_total(self, line: Line, labels: Collection[str]) -> bool:
        """Without its arithmetic. Not so for a word inside an ordinary row's label, as in Total Wine."""
        if not (line.look and line.look.is_worded):
            return False
        label = line.row.cells[line.look.position]
        is_called_so = _ENDING.search(label) or _UNMISTAKABLE.search(label) or _stem(label) in labels
        return bool(is_called_so) or (self.is_hollow(line.look) and not self.is_keyed(line.row))

    def is_keyed(self, row: Row) -> bool:
        """Whether it has a date or a running number of its own."""
        return any(re.search(r"\d", row.cells[at]) and not names_a_total(row.cells[at]) for at in self.keys)

    def label(self, row: Row) -> str:
        return next((row.cells[at] for at in sorted((*self.labels, *self.keys)) if row.cells[at]), "")


def _stem(label: str) -> str:
    """North, of North Total."""
    return _PART.sub("", label).strip(" :：-–(（)）")


def _are_labels(name: str, figures: Sequence[str]) -> bool:
    is_period = _PERIOD_NAME.fullmatch(name) or all(map(_YEAR.fullmatch, figures))
    return bool(is_period) or any(re.match(r"0\d", figure) for figure in figures)


def _is_key(name: str, cells: Sequence[str], is_numbers: bool) -> bool:
    if cells and sum(bool(_DATE.search(cell)) for cell in cells if len(cell) < 40) * 2 > len(cells):
        return not is_called("duration", name)
    is_named_so = is_called("code", name) or is_called("date", name) or SERIAL_NAME.fullmatch(name)
    return bool(is_numbers and is_named_so)


@dataclass(frozen=True)
class Proof:
    """A row's figures are the sums of other rows."""

    terms: int
    digits: int  # The significant digits that agree, which chance would have to match.
    is_of_all: bool  # Of every row that counts.
    is_complete: bool  # Each of its figures agrees.

    @property
    def is_firm(self) -> bool:
        """Among many rows, one small number or another is always the sum of its neighbours."""
        return self.is_complete or self.digits >= 3


@dataclass
class Findings:
    totals: set[Line] = field(default_factory=set)
    doubts: list[tuple[list[Line], bool]] = field(default_factory=list)  # Rows alike, and whether they add up.
    heads: list[list[Line]] = field(default_factory=list)  # Unworded subtotals above their rows, level by level.


class Ledger:
    """The rows of a table, as far as finding its totals needs them."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.lines: list[Line] = []
        self._sizes: dict[Look, int] = defaultdict(int)

    def add(self, line: Line) -> None:
        if line.look:
            self._sizes[line.look] += 1
            if self._sizes[line.look] > MAX_FAMILY and line.look.word is not Word.BARE:
                line.look = None
        lines = self.lines
        if len(lines) > SINGLE_LINES and self._is_ordinary(lines[-1]) and self._is_ordinary(lines[-2]):
            last = lines.pop()
            lines[-1].values = [a + b for a, b in zip(lines[-1].values, last.values, strict=True)]
            lines[-1].count += last.count
        lines.append(line)

    def _is_ordinary(self, line: Line) -> bool:
        return not (line.look or line.follows_gap or line.row.filled == 1 < len(line.row.cells))

    def find(self) -> Findings:
        families: dict[Look, list[int]] = defaultdict(list)
        for at, line in enumerate(self.lines):
            if line.look and (line.look.is_worded or self._sizes[line.look] <= MAX_FAMILY):
                families[line.look].append(at)
        ranked = sorted(families.items(), key=lambda pair: -len(pair[1]))
        search = _Search(self.layout, self.lines)
        for members in [members for look, members in ranked if look.word is Word.NONE][:MAX_LOOKS]:
            search.judge_gaps(members)
        search.judge_plain_rows()
        for look, members in ranked:
            if look.is_worded:
                search.judge_words(look, members)
        for look, members in ranked:
            if look.word is Word.STATISTIC:
                search.judge_statistics(look, members)
        search.judge_differences()
        return search.found


class Verdict(Enum):
    DATA = auto()
    UNPROVEN = auto()  # It is called a total, and is not the sum of anything.
    ADDS_UP = auto()  # Which may be chance.
    TOTAL = auto()


@dataclass(frozen=True)
class _Family:
    """What holds for all the rows of one look that has a word."""

    look: Look
    is_hollow: bool
    is_pattern: bool
    is_repeated: bool  # Several of them add up.
    adds_up_apart: bool


class _Sums:
    """Running sums of the lines that count."""

    def __init__(self, lines: Sequence[Line], left_out: Collection[Line]) -> None:
        nothing = [0.0] * len(lines[0].values)
        rows = [nothing if line in left_out else line.values for line in lines]
        self.columns = [[0.0, *accumulate(column)] for column in zip(*rows, strict=True)]
        counts = (line.count if any(row) else 0 for line, row in zip(lines, rows, strict=True))
        self.counts = [0, *accumulate(counts)]

    def prove(self, values: Sequence[float], start: int, end: int, *, loosely: bool = False) -> Proof | None:
        """Rates and prices do not add up, so half of the figures are enough, or one long one if `loosely`."""
        terms, agreeing = self.counts[end] - self.counts[start], []
        for value, sums in zip(values, self.columns, strict=True):
            slack = ROUNDING * abs(value) if loosely and terms > 1 else 1e-9 * abs(sums[end]) + 1e-6
            if value and abs(sums[end] - sums[start] - value) <= slack:
                agreeing.append(value)
        digits = sum(len(f"{abs(value):.4f}".replace(".", "").strip("0")) for value in set(agreeing))
        figures = len(values) - values.count(0)
        are_enough = agreeing and (len(agreeing) * 2 >= figures or (loosely and digits >= 3))
        return Proof(terms, digits, terms == self.counts[-1], len(agreeing) == figures) if are_enough else None


class _Search:
    def __init__(self, layout: Layout, lines: list[Line]) -> None:
        self.layout, self.lines, self.found = layout, lines, Findings()
        self.worded = {line for line in lines if line.look and line.look.word is not Word.NONE}
        self.summing: set[Line] = set()  # Totals, and rows that add up like them.

    def _proofs(self, members: Sequence[int], left_out: set[Line], reach: int, loosely: bool) -> Iterator[Proof | None]:
        """A total stands directly below or above its rows, which end at an empty row, a heading or another total."""
        lines = self.lines
        sums = _Sums(lines, left_out)
        breaks = (at for at, line in enumerate(lines) if line.follows_gap or line in left_out or not any(line.values))
        edges = sorted({*breaks, *members})
        starts, ends = (0, 1), (len(lines), len(lines) - 1)  # Either end may hold a grand total that is not yet known.
        for at in members:
            own = bisect_left(edges, at)
            above, below = edges[max(0, own - reach) : own], edges[own + 1 : own + 1 + reach]
            spans = [(start, at) for start in (*starts, *above) if start < at]
            spans += [(at + 1, end) for end in (*ends, *below) if end > at + 1]
            proofs = filter(None, (sums.prove(lines[at].values, *span, loosely=loosely) for span in spans))
            yield max(proofs, key=lambda proof: (proof.digits, proof.terms), default=None)

    def _settle(self, lines: list[Line], *, is_sure: bool, adds_up: bool = True) -> None:
        self.summing.update(lines if adds_up else ())
        if is_sure:
            self.found.totals.update(lines)
        elif lines:
            self.found.doubts.append((lines, adds_up))

    def judge_gaps(self, members: list[int]) -> None:
        """Rows with figures, no word of a total, and blanks where others have labels."""
        members = [at for at in members if any(self.lines[at].values)]
        own = [self.lines[at] for at in members]
        if not own:
            return
        trial = self._proofs(members, {*self.worded, *self.summing, *own}, PLAIN_EDGES, loosely=False)
        proofs = list(islice(trial, TRIAL_ROWS))
        if not _is_pattern(proofs) and not all(proofs):
            return
        proofs += trial
        real = [proof for proof in proofs if proof and proof.terms > 1]
        are_copies = len(own) > 1 and all(proof and proof.digits > 2 for proof in proofs)  # Of groups with one row.
        is_dated = any(self.layout.is_keyed(line.row) for line in own)
        if not (_is_pattern(proofs) or are_copies) or (is_dated and len(real) < 2):
            return
        is_unlabelled = not any(self.layout.label(line.row) for line in own)
        digits = sum(proof.digits for proof in real)
        is_large = any(max(map(abs, line.values)) >= 20 for line in own)
        is_long = digits >= 3 or any(proof.terms >= 3 and proof.is_of_all for proof in real)
        is_sure = (is_large and is_long) if is_unlabelled else len(real) > 1 and digits >= 6
        self._settle(own, is_sure=all(proofs) and (is_sure or self._is_borne_out(set(own))))

    def judge_plain_rows(self) -> None:
        """Rows that look like any other are totals only if, between them, they add up the whole table."""
        rest = [
            line for line in self.lines if any(line.values) and line not in self.worded and line not in self.summing
        ]
        if len(rest) < 3:
            return
        for lines in (rest, rest[::-1]):
            levels = next(filter(None, map(_Tiling(self.layout, lines).levels, range(MAX_DEPTH, 0, -1))), None)
            if levels:
                heads = [line for level in levels for line in level]
                self.found.heads = [level for level in levels if len(level) > 1] if lines is rest else []
                self._settle(sorted(heads, key=lambda line: line.row.number), is_sure=self._is_borne_out(set(heads)))
                return

    def _is_borne_out(self, heads: set[Line]) -> bool:
        """Whether the table's own grand total leaves these rows out."""
        sums = _Sums(self.lines, self.worded | self.summing | heads)
        bare = (line for line in self.worded if line.look and line.look.word is Word.BARE)
        return len(heads) > 1 and any(sums.prove(line.values, 0, len(self.lines)) for line in bare)

    def judge_words(self, look: Look, members: list[int]) -> None:
        own = [self.lines[at] for at in members]
        is_hollow = self.layout.is_hollow(look)
        loosely = look.word is Word.BARE or (is_hollow and {*look.gaps, look.position}.issuperset(self.layout.usual))
        proofs = list(self._proofs(members, self.worded | self.summing, WORDED_EDGES, loosely))
        if not all(proofs):  # Total Wine is among the rows that are added up.
            again = self._proofs(members, {*self.summing, *own}, WORDED_EDGES, loosely)
            proofs = [first or second for first, second in zip(proofs, again, strict=True)]
        if not loosely:
            proofs = [proof if proof and proof.is_firm else None for proof in proofs]
        real = [proof for proof in proofs if proof and proof.terms > 1]
        family = _Family(
            look,
            is_hollow,
            is_pattern=_is_pattern(proofs),
            is_repeated=len(real) > 1 and (look.word is Word.BARE or sum(proof.digits for proof in real) > 3),
            adds_up_apart=self._adds_up_the_rest(own),
        )
        verdicts = [self._verdict(family, line, proof) for line, proof in zip(own, proofs, strict=True)]
        for verdict in (Verdict.TOTAL, Verdict.ADDS_UP, Verdict.UNPROVEN):
            lines = [line for line, given in zip(own, verdicts, strict=True) if given is verdict]
            self._settle(lines, is_sure=verdict is Verdict.TOTAL, adds_up=verdict is not Verdict.UNPROVEN)

    def _verdict(self, family: _Family, line: Line, proof: Proof | None) -> Verdict:
        look, is_keyed = family.look, self.layout.is_keyed(line.row)
        label = line.row.cells[look.position]
        names_a_group = _stem(label) in self.labels
        is_out_of_place = look.position in self.layout.figures and label == line.row.first and not is_keyed
        is_marked = family.is_hollow or names_a_group or is_out_of_place
        is_unmistakable = bool(_UNMISTAKABLE.search(label))
        if self._needs_no_proof(family, line, is_out_of_place=is_out_of_place):
            return Verdict.TOTAL
        if proof and family.is_pattern:
            is_telling = is_marked or (proof.is_of_all and (look.word is Word.BARE or proof.digits >= 3))
            is_sure = family.is_repeated or is_unmistakable or (is_telling and not is_keyed)
            return Verdict.TOTAL if is_sure else Verdict.ADDS_UP
        if proof and names_a_group and family.is_hollow:  # Of a group with one row.
            return Verdict.TOTAL
        if family.adds_up_apart or (proof and proof.is_of_all and proof.terms > 1):
            return Verdict.ADDS_UP
        if family.is_pattern or (look.word is Word.BARE and (is_unmistakable or not is_keyed)):
            return Verdict.UNPROVEN
        frames_table = line in (self.lines[0], self.lines[-1]) and _ENDING.search(label)
        is_suspect = (
            (is_marked or frames_table) and not is_keyed and any(line.values) and not label.lower().startswith("all")
        )
        return Verdict.UNPROVEN if is_suspect else Verdict.DATA

    def _needs_no_proof(self, family: _Family, line: Line, *, is_out_of_place: bool) -> bool:
        """No row of data has such a word in place of its date, or is called Subtotal and lacks its labels."""
        is_unmistakable = bool(_UNMISTAKABLE.search(line.row.cells[family.look.position]))
        if family.look.word is Word.PART:
            return is_out_of_place and (family.is_hollow or is_unmistakable)
        is_set_apart = family.is_hollow or line is self.lines[-1]
        return is_out_of_place or (is_unmistakable and is_set_apart and not self.layout.is_keyed(line.row))

    @cached_property
    def labels(self) -> set[str]:
        rows = (line.row for line in self.lines if line not in self.worded)
        return {row.cells[at] for row in rows for at in self.layout.labels} - {""}

    def _adds_up_the_rest(self, own: list[Line]) -> bool:
        """As where a statistics table lists all of its totals first, and then their parts."""
        values = [sum(column) for column in zip(*(line.values for line in own), strict=True)]
        sums = _Sums(self.lines, self.worded | self.summing)
        proof = sums.prove(values, 0, len(self.lines))
        return len(own) > 1 and bool(proof and proof.is_firm)

    def judge_differences(self) -> None:
        """Such as a net income, which follows the total of the costs and takes it from that of the revenue."""
        lines = [line for line in self.lines if any(line.values)] if self.summing else []
        earlier, differences = deque(lines[:1], maxlen=PLAIN_EDGES), []
        for above, line in pairwise(lines):
            if above not in self.summing:
                continue
            is_named_so = line not in self.summing and _DIFFERENCE.search(self.layout.label(line.row))
            if is_named_so and any(_is_difference(line, other, above) for other in earlier):
                differences.append(line)
            earlier += [above, *differences[-1:]]
        self._settle(differences, is_sure=False)

    def judge_statistics(self, look: Look, members: list[int]) -> None:
        data = [line for line in self.lines if line not in self.worded and line not in self.summing]
        doubtful = []
        for at in members:
            line = self.lines[at]
            beside_total = any(other in self.found.totals for other in self.lines[max(0, at - 1) : at + 2])
            is_last = bool(data) and line.row.number > data[-1].row.number
            if look.position in self.layout.figures or (is_last and beside_total):
                self.found.totals.add(line)
            elif is_last and len(data) > 1 and _is_statistic_of(line, data):
                doubtful.append(line)
        self._settle(doubtful, is_sure=False)


def _is_pattern(proofs: Sequence[Proof | None]) -> bool:
    """Most of the rows add up, and not only as copies of their neighbours."""
    found = [proof for proof in proofs if proof]
    return len(found) * 3 >= len(proofs) * 2 and any(proof.terms > 1 for proof in found)


def _is_difference(line: Line, whole: Line, part: Line) -> bool:
    """Costs may be written as negative numbers or as positive ones."""
    triples = zip(line.values, whole.values, part.values, strict=True)
    return all(math.isclose(value, first - abs(second)) for value, first, second in triples)


def _is_statistic_of(line: Line, data: Sequence[Line]) -> bool:
    count = sum(other.count for other in data)
    for at, value in enumerate(line.values):
        column = [other.values[at] for other in data]
        means = (sum(column) / count, fmean([each for each in column if each] or [0]))
        if value and any(abs(value - mean) <= ROUNDING * abs(value) for mean in means):
            return True
    return False


class _Tiling:
    """Reads lines as groups that each open with their sum, nested to one depth, as a pivot table lists them."""

    def __init__(self, layout: Layout, lines: Sequence[Line]) -> None:
        self.layout, self.lines = layout, lines

    @cached_property
    def sums(self) -> _Sums:
        return _Sums(self.lines, ())

    @cached_property
    def ends(self) -> list[dict[float, int]]:
        """For each column, where its running sum has each value."""
        return [{round(total, 3): at for at, total in enumerate(column)} for column in self.sums.columns]

    def levels(self, depth: int) -> list[list[Line]] | None:
        levels: list[list[Line]] = []
        spans, proofs = [(0, len(self.lines))], []
        for remaining in range(depth, 0, -1):
            groups = []
            for start, end in spans:
                while start < end:
                    if (group := self._group(start, end, remaining)) is None:
                        return None
                    groups.append((start + 1, group[0]))
                    proofs.append(group[1])
                    start = group[0]
            levels.append([self.lines[start - 1] for start, _end in groups])
            spans = groups
        return levels if _is_beyond_chance(proofs, levels[0]) else None

    def _group(self, head: int, limit: int, depth: int) -> tuple[int, Proof] | None:
        """Where the head's group ends. Each level below it repeats its sum once."""
        line = self.lines[head]
        if line.count > 1 or self.layout.is_keyed(line.row) or not self.layout.label(line.row):
            return None
        values = [depth * value for value in line.values]
        for value, column, ends in zip(values, self.sums.columns, self.ends, strict=True):
            for end in (ends.get(round(column[head + 1] + value, 3), 0), limit):
                if head + 1 < end <= limit and (proof := self.sums.prove(values, head + 1, end)):
                    return end, replace(proof, terms=proof.terms - depth + 1)
        return None


def _is_beyond_chance(proofs: Sequence[Proof], heads: Sequence[Line]) -> bool:
    """30 is 10 and 20 in many a small table."""
    real = [proof for proof in proofs if proof.terms > 1]
    if not any(proof.digits >= 3 for proof in real) and max(abs(value) for line in heads for value in line.values) < 10:
        return False
    if len(proofs) > 1:
        return sum(proof.is_firm for proof in real) > 1 and len(real) * 3 >= len(proofs)
    return bool(real) and (real[0].digits >= 5 or real[0].terms > 2)
