"""A run as one HTML file, which carries its own charts and loads nothing."""

import html
from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any

from django.template.loader import render_to_string
from plotly.offline import get_plotlyjs

from analytics.evaluation.marks import Verdict
from analytics.evaluation.measures import TITLES, Measures
from analytics.evaluation.report import GENERATED_NOTE, EvaluationReport, Figures, tables_of

MISSES_SHOWN = 200
RETENTION = ("chains_right", "continuity", "definitions", "constraints")
VERDICT_COLOURS = {
    Verdict.RIGHT: "#2f855a",
    Verdict.OFFERED: "#68d391",
    Verdict.WRONG: "#c53030",
    Verdict.FAILED: "#dd6b20",
    Verdict.DECLINED: "#718096",
    Verdict.DERAILED: "#cbd5e0",
}
PERCENT = {"range": [0, 100], "ticksuffix": "%"}
WRITTEN_ON_BARS = {"texttemplate": "%{y:.1f}", "textposition": "auto"}  # Or 0% would look like no figure.

Chart = dict[str, Any]


def page_of(report: EvaluationReport) -> str:
    order = list(VERDICT_COLOURS)
    misses = [(chain, turn) for chain in report.chains for turn in chain.turns if turn.is_miss]
    misses.sort(key=lambda miss: order.index(miss[1].verdict))
    context = {
        "report": report,
        "note": GENERATED_NOTE if report.generated else "",
        "context_version": asdict(report.context),
        "charts": _charts(report),
        "tables": list(tables_of(report)),
        "misses": misses[:MISSES_SHOWN],
        "miss_count": len(misses),
        "plotly": get_plotlyjs(),
    }
    return render_to_string("evaluation/report.html", context)


def _charts(report: EvaluationReport) -> list[Chart]:
    charts = [
        _verdicts(report),
        _bars(report, "What was kept", lambda of: {TITLES[key]: getattr(of.overall, key).percent for key in RETENTION}),
        _bars(report, "Right, by category", lambda of: _right(of.by_category)),
        _bars(report, "Right, by language", lambda of: _right(of.by_language)),
    ]
    has_prompts = any(figures.overall.prompt_tokens for figures in report.strategies.values())
    return [*charts, _tokens(report)] if has_prompts else charts


def _verdicts(report: EvaluationReport) -> Chart:
    data = [
        {
            "type": "bar",
            "name": verdict,
            "x": list(report.strategies),
            "y": [getattr(figures.overall, verdict).percent for figures in report.strategies.values()],
            "marker": {"color": colour},
        }
        for verdict, colour in VERDICT_COLOURS.items()
    ]
    return {"title": "Verdicts", "data": data, "layout": {"barmode": "stack", "yaxis": PERCENT}}


def _bars(report: EvaluationReport, title: str, percents: Callable[[Figures], Mapping[str, float | None]]) -> Chart:
    data = []
    for strategy, figures in report.strategies.items():
        heights = percents(figures)
        labels = [html.escape(label, quote=False) for label in heights]  # Plotly reads text as markup.
        data.append({"type": "bar", "name": strategy, "x": labels, "y": list(heights.values())} | WRITTEN_ON_BARS)
    return {"title": title, "data": data, "layout": {"xaxis": {"type": "category"}, "yaxis": PERCENT}}


def _right(groups: Mapping[str, Measures]) -> dict[str, float | None]:
    return {name: measures.right.percent for name, measures in groups.items()}


def _tokens(report: EvaluationReport) -> Chart:
    data = [
        {"type": "scatter", "name": strategy, "x0": 1, "y": figures.prompt_tokens_by_turn, "connectgaps": True}
        for strategy, figures in report.strategies.items()
    ]
    return {"title": "Prompt tokens, by turn", "data": data, "layout": {"yaxis": {"rangemode": "tozero"}}}
