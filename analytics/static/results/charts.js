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
  const hovertemplate = `%{${sideways ? "x" : "y"}}${name ? "" : "<extra></extra>"}`;
  const common = { name, x, y, hovertemplate, hoverlabel: { namelength: -1 } };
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

// Dates are written in figures, which read the same in every language, and only where the rows have them.
function datesOf(figure, width) {
  const moments = categoriesOf(figure).sort();
  const hasTime = moments[0]?.includes(":");
  const byMonth = moments.every((moment) => moment.endsWith("-01"));
  const format = hasTime ? "%Y-%m-%d %H:%M" : byMonth ? "%Y-%m" : "%Y-%m-%d";
  const step = Math.ceil((moments.length * (hasTime ? 130 : 90)) / width);
  const tickvals = moments.filter((moment, number) => number % step === 0);
  return { showgrid: false, hoverformat: format, tickformat: format, tickvals };
}

// The axis along which the rows are placed.
function placesOf(figure, font, width) {
  if (figure.x_type === "linear") return { title: { text: figure.x_title, font, standoff: 8 } };
  if (figure.x_type === "date") return datesOf(figure, width);
  const categories = categoriesOf(figure);
  if (figure.ordered) categories.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const labelalias = Object.fromEntries(categories.map((category) => [category, shorten(category)]));
  return { showgrid: false, categoryarray: categories, labelalias };
}

function axesOf(figure, { theme, sideways, width }, font) {
  const axis = { automargin: true, fixedrange: true, showspikes: false, ticklabelstandoff: 4 };
  const lines = { gridcolor: theme.line, zerolinecolor: theme.line };
  const values = { ...axis, ...lines, hoverformat: ",.4~f", exponentformat: "B" };
  const places = { ...axis, ...lines, type: figure.x_type, ...placesOf(figure, font, width) };
  return sideways ? { xaxis: values, yaxis: { ...places, autorange: "reversed" } } : { xaxis: places, yaxis: values };
}

function layoutOf(figure, look) {
  const { theme, sideways, width } = look;
  const font = { family: getComputedStyle(document.body).fontFamily, size: 11, color: theme.text };
  const [places, seriesCount, isPie] = [categoriesOf(figure).length, figure.series.length, figure.kind === "pie"];
  const barsHeight = sideways ? places * Math.max(BAR_HEIGHT, 9 * seriesCount) + 30 : 0;
  return {
    ...axesOf(figure, look, font),
    width,
    height: Math.max(HEIGHT, barsHeight) + (seriesCount > 1 ? 30 : 0),
    margin: { t: 10, r: 12, b: 10, l: 4 },
    font,
    colorway: COLOURS,
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    bargap: places < 5 ? 0.45 : 0.3,
    barcornerradius: 3,
    uniformtext: { mode: "hide", minsize: font.size },
    dragmode: false,
    hovermode: isPie || figure.kind === "scatter" ? "closest" : `${sideways ? "y" : "x"} unified`,
    hoverlabel: { font: { ...font, color: theme.strong }, bgcolor: theme.surface, bordercolor: theme.line },
    showlegend: isPie || seriesCount > 1,
    legend: isPie ? { x: 0.62, y: 0.5 } : { orientation: "h", x: 0, y: 1.02, yanchor: "bottom" },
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
    const width = this.#width;
    const look = { theme: THEMES[isDark() ? "dark" : "light"], width, sideways: liesDown(figure, width) };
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
