// Reading the conversation: the details under an answer, links to results, and the panel beside it.

import { saveCharts } from "../results/charts.js";
import { on } from "../ui/page.js";

// A second click on the same button closes the detail.
on("htmx:beforeRequest", "[data-detail]", (button, event) => {
  const wasOpen = button.ariaExpanded === "true";
  for (const other of button.parentElement.querySelectorAll("[data-detail]")) other.ariaExpanded = "false";
  event.detail.target.replaceChildren();
  if (wasOpen) event.preventDefault();
  else button.ariaExpanded = "true";
});

on("htmx:afterSwap", ".detail", (detail) => detail.scrollIntoView({ block: "nearest" }));

// The result may belong to a turn that is not on the page yet.
on("click", 'a[href^="#ctx_table_"]', async (link, event) => {
  event.preventDefault();
  const find = () => document.getElementById(link.hash.slice(1));
  for (let earlier; !find() && (earlier = document.getElementById("earlier")); ) {
    await htmx.ajax("GET", earlier.getAttribute("hx-get"), { target: earlier, swap: "outerHTML" });
    if (earlier.isConnected) return;
  }
  const step = find()?.closest(".steps details");
  if (step) step.open = true;
  (step ?? find()?.closest(".turn"))?.scrollIntoView();
});

on("change", "#panel-tabs", () => document.getElementById("panel").scrollTo(0, 0));

// The panel is drawn anew after each change, which must not throw a keyboard user out of it.
on("htmx:beforeSwap", "#panel", (panel) => {
  if (panel.contains(document.activeElement)) document.querySelector("#panel-tabs :checked").focus();
});

on("htmx:afterRequest", "[data-close-when-done]", (form, { detail }) => {
  if (!detail.successful) return;
  form.reset();
  form.closest("dialog").close();
});

// A change of chart keeps the table's sort, a change of sort keeps the chart, and an export follows both.
const sortOf = (element) => element.closest(".result").querySelector(".result-body").dataset.sort;

on("htmx:configRequest", ".chart-kinds button", (button, { detail }) => {
  detail.parameters.sort = sortOf(button);
  button.closest(".menu").querySelector("summary").focus();
});

on("htmx:configRequest", ".result th button", (button, { detail }) => {
  detail.parameters.kind = button.closest(".result").dataset.chart;
});

on("click", '.result a[href*="/export/"]', (link) => {
  const address = new URL(link.href);
  address.searchParams.set("sort", sortOf(link));
  link.href = address;
});

on("click", "[data-save-chart]", (button) => {
  const result = button.closest(".result");
  const notes = [...result.querySelectorAll(".chart-note")].map((note) => note.textContent);
  saveCharts(result, result.querySelector("h3").textContent.trim(), [result.dataset.reading, result.dataset.locks, ...notes].join(" "));
});

// Once an answer's parts are there, they are its reading, and the sentence above need not repeat them.
htmx.onLoad((result) => {
  const message = result.matches(".turn > .result:has(.parts)") && result.parentElement.querySelector(".headline + .message");
  if (!message) return;
  message.textContent = message.textContent.replace(result.dataset.reading, "").trim();
  message.hidden = !message.textContent;
});
