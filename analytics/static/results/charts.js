// <result-chart> draws the figure that analytics.results.charts made for it. Its text arrives escaped for Plotly.
// A click on a point raises "point-picked", with the place of its row and its column in the result.

import { isDark } from "../ui/page.js";

const HEIGHT = 220;
const IMAGE_WIDTH = 900;
const BAR_HEIGHT = 18;
const SHORT_LABEL_WIDTH = 44;
const LABEL_CHARACTERS = 28;
const COLOURS = [
  "#4c6bea", "#14a394", "#ee9a2e", "#df5a7b", "#9168dd", "#36a6dc",
  "#7aab3a", "#c9693a", "#7c879e", "#c465c0", "#c2ab24", "#3d7f8c",
];
const [PLAIN, RISE, , FALL] = COLOURS;
const BARS = ["bar", "grouped", "stacked"];
const THEMES = {
  light: { strong: "#1b2130", text: "#5d6679", line: "#e9ecf1", surface: "#ffffff", heat: ["#edf1fe", "#3d5bd9"] },
  dark: { strong: "#e6e9ef", text: "#9aa3b5", line: "#2b303b", surface: "#191c23", heat: ["#222a47", "#8fa5ff"] },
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
const pixelsOf = (label) => charactersOf(label).reduce((sum, one) => sum + (one > "\u2e80" ? 12 : 7), 8);

function shorten(label) {
  const characters = charactersOf(label);
  return characters.length > LABEL_CHARACTERS ? `${characters.slice(0, LABEL_CHARACTERS - 1).join("")}…` : label;
}

// Each place along the axis, in order, with its label.
function placesOf(figure) {
  const own = figure.series.flatMap((series) => series.x.map((x) => [x, x]));
  return new Map(figure.places.length ? figure.places : own);
}

// Bars lie down when their labels would not fit side by side. Short labels can be turned instead.
function liesDown(figure, width) {
  if (!BARS.includes(figure.kind) || figure.x_type !== "category" || figure.ordered) return false;
  const labels = [...placesOf(figure).values()];
  const widest = Math.max(...labels.map(pixelsOf));
  return (widest <= SHORT_LABEL_WIDTH ? BAR_HEIGHT : widest) * labels.length > width - 50;
}

function lineOf({ x, is_earlier }, theme) {
  const line = is_earlier ? { width: 2, dash: "dot", color: theme.text } : { width: 2 };
  return { mode: x.length > 40 ? "lines" : "lines+markers", line, marker: { size: 5, color: line.color } };
}

function shapeOf(figure, series, number, { theme, sideways }) {
  const { x, y, totals } = series;
  const coloured = (color) => ({ marker: { color } });
  switch (figure.kind) {
    case "line":
    case "overlay":
      return lineOf(series, theme);
    case "two_axes":
      return number ? { ...lineOf(series, theme), yaxis: "y2" } : { type: "bar" };
    case "scatter":
      return { mode: "markers", marker: { size: 8, opacity: 0.7 } };
    case "waterfall":
      return {
        type: "waterfall", measure: x.map((place, at) => (totals.includes(at) ? "absolute" : "relative")),
        increasing: coloured(RISE), decreasing: coloured(FALL), totals: coloured(PLAIN),
        connector: { line: { color: theme.line, width: 1 } },
      };
    case "pie":
      return {
        type: "pie", labels: x, values: y, hole: 0.58, direction: "clockwise", domain: { x: [0, 0.6] }, sort: false,
        textposition: "inside", insidetextorientation: "horizontal", insidetextfont: { color: "#fff" },
        hoverinfo: "text+percent", marker: { line: { color: theme.surface, width: 2 } },
      };
    default:
      return { type: "bar", ...(sideways && { x: y, y: x, orientation: "h" }) };
  }
}

function heatmapOf(figure, { theme, width }) {
  const x = [...placesOf(figure).keys()];
  const xgap = width / x.length > 16 ? 2 : 0; // Gaps would swallow narrow cells.
  const cells = (pick) => figure.series.map((series) => x.map((place) => pick(series, series.x.indexOf(place), place)));
  const [tickprefix, ticksuffix] = figure.series[0].affixes;
  return {
    type: "heatmap", x, y: figure.series.map((series) => series.name), z: cells((series, at) => series.y[at] ?? null),
    hovertext: cells((series, at, place) => `${series.name} · ${place}<br><b>${series.texts[at]}</b>`),
    customdata: cells((series, at) => ({ row: series.rows[at], column: series.column })),
    hoverinfo: "text", hoverongaps: false, xgap, ygap: 2, colorscale: theme.heat.map((colour, end) => [end, colour]),
    colorbar: { thickness: 8, outlinewidth: 0, exponentformat: "B", tickprefix, ticksuffix },
  };
}

function tracesOf(figure, look) {
  if (figure.kind === "heatmap") return [heatmapOf(figure, look)];
  const places = placesOf(figure);
  return figure.series.map((series, number) => {
    const { name, x, y, texts, rows, column } = series;
    const said = (at) => `${[places.get(x[at]), name].filter(Boolean).join(" · ")}<br><b>${texts[at]}</b>`;
    const hovertext = figure.kind === "scatter" ? texts : texts.map((text, at) => said(at));
    const customdata = x.map((place, at) => ({ row: rows[at], column }));
    return { name, x, y, hovertext, customdata, hoverinfo: "text", ...shapeOf(figure, series, number, look) };
  });
}

// The axis along which the rows are placed. Dates are marked only where the rows have them.
function placeAxisOf(figure, font, width) {
  if (figure.x_type === "linear") return { title: { text: figure.x_title, font, standoff: 8 } };
  const places = [...placesOf(figure)];
  if (figure.x_type === "category") {
    const labelalias = Object.fromEntries(places.map(([place, label]) => [place, shorten(label)]));
    return { showgrid: false, categoryarray: places.map(([place]) => place), labelalias };
  }
  const step = Math.ceil((places.length * (Math.max(...places.map(([, label]) => pixelsOf(label))) + 24)) / (width - 60));
  const ticks = places.filter((place, number) => number % step === 0);
  return { showgrid: false, tickvals: ticks.map(([place]) => place), ticktext: ticks.map(([, label]) => label) };
}

function axesOf(figure, { theme, sideways, width }, font) {
  const axis = { automargin: true, fixedrange: true, ticklabelstandoff: 4, gridcolor: theme.line, zerolinecolor: theme.line };
  const valuesOf = ({ affixes: [tickprefix, ticksuffix] }) => ({ ...axis, exponentformat: "B", tickprefix, ticksuffix });
  const [first, second] = figure.series;
  const places = { ...axis, type: figure.x_type, ...placeAxisOf(figure, font, width) };
  if (figure.kind === "heatmap") {
    const labelalias = Object.fromEntries(figure.series.map(({ name }) => [name, shorten(name)]));
    return { xaxis: places, yaxis: { ...axis, type: "category", autorange: "reversed", showgrid: false, labelalias } };
  }
  if (sideways) return { xaxis: valuesOf(first), yaxis: { ...places, autorange: "reversed" } };
  if (figure.kind !== "two_axes") return { xaxis: places, yaxis: valuesOf(first) };
  const right = { overlaying: "y", side: "right", rangemode: "tozero", tickmode: "auto", showgrid: false, tickfont: { color: COLOURS[1] } };
  return { xaxis: places, yaxis: { ...valuesOf(first), tickfont: { color: PLAIN } }, yaxis2: { ...valuesOf(second), ...right } };
}

function heightOf(figure, sideways) {
  const [places, seriesCount] = [placesOf(figure).size, figure.series.length];
  if (figure.kind === "heatmap") return Math.max(HEIGHT, seriesCount * BAR_HEIGHT + 60);
  const each = figure.kind === "stacked" ? BAR_HEIGHT : Math.max(BAR_HEIGHT, 9 * seriesCount);
  return Math.max(HEIGHT, sideways ? places * each + 30 : 0) + (seriesCount > 1 ? 30 : 0);
}

function layoutOf(figure, look) {
  const { theme, sideways, width } = look;
  const font = { family: getComputedStyle(document.body).fontFamily, size: 11, color: theme.text };
  const isPie = figure.kind === "pie";
  return {
    ...axesOf(figure, look, font),
    width,
    height: heightOf(figure, sideways),
    margin: { t: 10, r: 12, b: 10, l: 4 },
    font,
    colorway: COLOURS,
    paper_bgcolor: "transparent",
    plot_bgcolor: "transparent",
    barmode: figure.kind === "stacked" ? "relative" : "group",
    bargap: figure.kind === "histogram" ? 0.04 : placesOf(figure).size < 5 ? 0.45 : 0.3,
    barcornerradius: 3,
    uniformtext: { mode: "hide", minsize: font.size },
    dragmode: false,
    hovermode: "closest",
    hoverlabel: { font: { ...font, color: theme.strong }, bgcolor: theme.surface, bordercolor: theme.line },
    showlegend: isPie || (figure.series.length > 1 && figure.kind !== "heatmap"),
    legend: isPie ? { x: 0.62, y: 0.5 } : { orientation: "h", x: 0, y: 1.02, yanchor: "bottom", traceorder: "normal" },
  };
}

function plotOf(figure, theme, width) {
  const look = { theme, width, sideways: liesDown(figure, width) };
  return { data: tracesOf(figure, look), layout: layoutOf(figure, look), config: CONFIG };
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
    const plot = plotOf(JSON.parse(this.dataset.figure), THEMES[isDark() ? "dark" : "light"], this.#width);
    // A dashboard's tile can ask for a taller chart.
    plot.layout.height = Math.max(plot.layout.height, Number(getComputedStyle(this).getPropertyValue("--chart-height")));
    await Plotly.react(this.#plot, plot);
    this.#plot.removeAllListeners("plotly_click");
    this.#plot.on("plotly_click", ({ points: [{ customdata }], event }) => {
      const { row, column } = [customdata].flat()[0] ?? {}; // A pie wraps it in a list.
      const detail = { row, column, x: event.clientX, y: event.clientY };
      if (row !== undefined) this.dispatchEvent(new CustomEvent("point-picked", { bubbles: true, detail }));
    });
  }
}

function linesOf(text, pen, width) {
  const lines = [];
  for (const { segment } of new Intl.Segmenter(undefined, { granularity: "word" }).segment(text)) {
    if (lines.length && pen.measureText(lines.at(-1) + segment).width <= width) lines.push(lines.pop() + segment);
    else lines.push(segment);
  }
  return lines;
}

/** Downloads the charts in an element as one picture, on white, under a title and what they cover. */
export async function saveCharts(element, title, scope) {
  await loadPlotly();
  const images = await Promise.all([...element.querySelectorAll("result-chart")].map(async (chart) => {
    const figure = JSON.parse(chart.dataset.figure);
    const plot = plotOf(figure, THEMES.light, IMAGE_WIDTH);
    Object.assign(plot.layout, { title: { text: figure.title, x: 0.02, y: 0.98, font: { size: 12 } }, margin: { t: 56, r: 24, b: 24, l: 24 } });
    const src = await Plotly.toImage(plot, { width: IMAGE_WIDTH, height: plot.layout.height + 160, scale: 2 });
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return image;
  }));
  const canvas = document.createElement("canvas");
  const pen = canvas.getContext("2d");
  const fontOf = (size) => `${size} ${getComputedStyle(document.body).fontFamily}`;
  const lines = linesOf(scope, Object.assign(pen, { font: fontOf("24px") }), 2 * IMAGE_WIDTH - 72);
  let top = 100 + 34 * lines.length;
  Object.assign(canvas, { width: 2 * IMAGE_WIDTH, height: images.reduce((sum, image) => sum + image.height, top) });
  Object.assign(pen, { fillStyle: THEMES.light.surface }).fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(pen, { fillStyle: THEMES.light.strong, font: fontOf("600 32px") }).fillText(title, 36, 68, canvas.width - 72);
  Object.assign(pen, { fillStyle: THEMES.light.text, font: fontOf("24px") });
  lines.forEach((line, number) => pen.fillText(line, 36, 112 + 34 * number));
  for (const image of images) {
    pen.drawImage(image, 0, top);
    top += image.height;
  }
  Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: `${title}.png` }).click();
}

function redrawAll() {
  for (const chart of document.querySelectorAll("result-chart")) chart.draw();
}

customElements.define("result-chart", ResultChart);
document.addEventListener("themechange", redrawAll);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", redrawAll);
