// <result-chart> draws the figure that analytics/charts.py made for it. Its text arrives escaped for Plotly.

import { isDark } from "../ui/page.js";

const HEIGHT = 200;
const BAR_HEIGHT = 18;
const SHORT_LABEL_WIDTH = 44;
const LABEL_CHARACTERS = 28;
const COLOURS = [
  "#4c6bea", "#14a394", "#ee9a2e", "#df5a7b", "#9168dd", "#36a6dc",
  "#7aab3a", "#c9693a", "#7c879e", "#c465c0", "#c2ab24", "#3d7f8c",
];
const THEMES = {
  light: { strong: "#1b2130", text: "#5d6679", line: "#e9ecf1", surface: "#ffffff" },
  dark: { strong: "#e6e9ef", text: "#9aa3b5", line: "#2b303b", surface: "#191c23" },
};
const CONFIG = { displayModeBar: false, showTips: false };

let loading;

// Plotly is several megabytes, so only a page that shows a chart fetches it.
function loadPlotly() {
  loading ??= new Promise((resolve, reject) => {
    const src = document.querySelector("meta[name=plotly-script]").content;
    document.head.append(Object.assign(document.createElement("script"), { src, onload: resolve, onerror: reject }));
  });
  return loading;
}

// An entity such as &lt; counts as one character.
const charactersOf = (label) => label.match(/&\w+;|./gsu) ?? [];

function shorten(label) {
  const characters = charactersOf(label);
  return characters.length > LABEL_CHARACTERS ? `${characters.slice(0, LABEL_CHARACTERS - 1).join("")}…` : label;
}

function categoriesOf(figure) {
  return [...new Set(figure.series.flatMap((series) => series.x))];
}

// Bars lie down when their labels would not fit side by side. Short labels can be turned instead.
function liesDown(figure, width) {
  if (figure.kind !== "bar" || figure.x_type !== "category" || figure.ordered) return false;
  const labels = categoriesOf(figure);
  const pixels = (label) => charactersOf(label).reduce((sum, one) => sum + (one > "\u2e80" ? 12 : 7), 8);
  const widest = Math.max(...labels.map(pixels));
  return (widest <= SHORT_LABEL_WIDTH ? BAR_HEIGHT : widest) * labels.length > width - 50;
}

function traceOf(figure, { name, x, y, labels }, { theme, sideways }) {
  const common = { name, x, y, hovertemplate: `%{${sideways ? "x" : "y"}}${name ? "" : "<extra></extra>"}` };
  switch (figure.kind) {
    case "line":
      return { ...common, mode: x.length > 40 ? "lines" : "lines+markers", line: { width: 2 }, marker: { size: 5 } };
    case "bar":
      return { ...common, type: "bar", ...(sideways && { x: y, y: x, orientation: "h" }) };
    case "scatter":
      return { x, y, text: labels, hoverinfo: "x+y+text", mode: "markers", marker: { size: 8, opacity: 0.7 } };
    case "pie":
      return {
        type: "pie", labels: x, values: y, hole: 0.58, direction: "clockwise", domain: { x: [0, 0.6] },
        textposition: "inside", insidetextorientation: "horizontal",
        hoverinfo: "label+value+percent", insidetextfont: { color: "#fff" },
        marker: { line: { color: theme.surface, width: 2 } },
      };
  }
}

function layoutOf(figure, { theme, sideways, width }) {
  const font = { family: getComputedStyle(document.body).fontFamily, size: 11, color: theme.text };
  const axis = { automargin: true, fixedrange: true, gridcolor: theme.line, zerolinecolor: theme.line, ticklabelstandoff: 4 };
  const values = { ...axis, rangemode: figure.kind === "bar" ? "tozero" : "normal", hoverformat: ",.4~f", exponentformat: "B" };
  const places = { ...axis, type: figure.x_type, showgrid: figure.kind === "scatter", showspikes: false };
  const categories = figure.x_type === "category" ? categoriesOf(figure) : [];
  if (figure.ordered) categories.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  Object.assign(places, {
    category: { categoryarray: categories, labelalias: Object.fromEntries(categories.map((one) => [one, shorten(one)])) },
    // Dates are written in figures, which read the same in every language.
    date: { hoverformat: figure.series[0]?.x[0].length > 10 ? "%Y-%m-%d %H:%M" : "%Y-%m-%d", tickformatstops: [
      { dtickrange: [null, 86399999], value: "%m-%d %H:%M" },
      { dtickrange: [86400000, 2419199999], value: "%m-%d" },
      { dtickrange: [2419200000, null], value: "%Y-%m" },
    ] },
    linear: { title: { text: figure.x_title, font, standoff: 8 } },
  }[figure.x_type]);
  const rowHeight = Math.max(BAR_HEIGHT, 9 * figure.series.length);
  const hasLegend = figure.series.length > 1;
  return {
    width,
    height: Math.max(HEIGHT, sideways ? categories.length * rowHeight + 30 : 0) + (hasLegend ? 30 : 0),
    font,
    colorway: COLOURS,
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    margin: { t: 10, r: 12, b: 10, l: 4 },
    bargap: categories.length < 5 && !sideways ? 0.5 : 0.3,
    barcornerradius: 3,
    dragmode: false,
    uniformtext: { mode: "hide", minsize: 11 },
    hovermode: ["line", "bar"].includes(figure.kind) ? `${sideways ? "y" : "x"} unified` : "closest",
    hoverlabel: { font: { ...font, size: 12, color: theme.strong }, bgcolor: theme.surface, bordercolor: theme.line, namelength: -1 },
    showlegend: hasLegend || figure.kind === "pie",
    legend: figure.kind === "pie" ? { x: 0.62, y: 0.5 } : { orientation: "h", x: 0, y: 1.02, yanchor: "bottom" },
    xaxis: sideways ? values : places,
    yaxis: sideways ? { ...places, autorange: "reversed" } : values,
  };
}

class ResultChart extends HTMLElement {
  #plot = document.createElement("div");
  #width = 0;
  #resizes = new ResizeObserver(() => this.clientWidth !== this.#width && this.draw());

  connectedCallback() {
    this.#resizes.observe(this);
  }

  disconnectedCallback() {
    this.#resizes.disconnect();
    window.Plotly?.purge(this.#plot);
  }

  async draw() {
    this.#width = this.clientWidth;
    if (!this.#width) return;
    this.append(this.#plot);
    try {
      await loadPlotly();
    } catch {
      this.#plot.textContent = this.dataset.failed;
      return;
    }
    if (!this.isConnected) return;
    const figure = JSON.parse(this.dataset.figure);
    const look = { theme: THEMES[isDark() ? "dark" : "light"], width: this.#width, sideways: liesDown(figure, this.#width) };
    const traces = figure.series.map((series) => traceOf(figure, series, look));
    await Plotly.react(this.#plot, traces, layoutOf(figure, look), CONFIG);
  }
}

function redrawAll() {
  for (const chart of document.querySelectorAll("result-chart")) chart.draw();
}

customElements.define("result-chart", ResultChart);
document.addEventListener("themechange", redrawAll);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redrawAll);
