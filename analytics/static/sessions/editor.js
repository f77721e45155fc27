// Editing an answer by hand: the dialog of one part, and the menu of a bar, a point or a cell.

import { on } from "../ui/page.js";

const FIND_AFTER_MS = 250;
const EDGE = 8;
const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const CELLS = "[data-point] [data-row]";
const [dialog, body, menu] = ["editor", "editor-form", "point-menu"].map((id) => document.getElementById(id));
let typing, opener, corner;

dialog.addEventListener("close", () => body.replaceChildren());
body.addEventListener("htmx:afterSwap", ({ target }) => {
  if (target === body) (body.querySelector("[aria-invalid]") ?? body.querySelector("select, input:not([type=hidden])"))?.focus();
});

// The fields below a choice depend on it.
function redraw(field, select) {
  const values = new FormData(field.form);
  values.append("changed", field.name);
  htmx.ajax("POST", field.form.dataset.redraw, { source: body, target: select, select, swap: "outerHTML", values });
}

on("change", "#editor [data-redraws]", (field) => redraw(field, "#editor-fields"));

on("input", "#editor [data-finds-values]", (field) => {
  clearTimeout(typing);
  typing = setTimeout(() => field.isConnected && redraw(field, "#editor-fields > :last-child"), FIND_AFTER_MS);
});

on("keydown", "#editor [data-finds-values]", (field, event) => event.key === "Enter" && event.preventDefault());

function placeMenu() {
  menu.style.left = `${Math.max(EDGE, Math.min(corner.x, innerWidth - menu.offsetWidth - EDGE))}px`;
  menu.style.top = `${Math.max(EDGE, Math.min(corner.y, innerHeight - menu.offsetHeight - EDGE))}px`;
}

async function openMenu(source, { row, column, x, y }) {
  [opener, corner] = [source, { x, y }];
  menu.replaceChildren();
  await htmx.ajax("GET", source.closest("[data-point]").dataset.point, { source: menu, target: menu, values: { row, column } });
  if (!menu.children.length) return;
  menu.showPopover();
  placeMenu();
  menu.querySelector("button, summary")?.focus();
}

function openAt(cell) {
  const { left, bottom } = cell.getBoundingClientRect();
  openMenu(cell, { ...cell.dataset, x: left, y: bottom });
}

new ResizeObserver(() => corner && placeMenu()).observe(menu);
on("point-picked", "[data-point] result-chart", (chart, { detail }) => openMenu(chart, detail));
on("click", CELLS, (cell) => getSelection().isCollapsed && openAt(cell));
on("htmx:beforeSend", "#point-menu form", () => menu.hidePopover());

on("keydown", "#point-menu", (list, event) => {
  if (event.key === "Escape") opener.focus();
  if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
  event.preventDefault();
  const items = [...menu.querySelectorAll("button, summary")].filter((item) => item.checkVisibility());
  items.at((items.indexOf(document.activeElement) + ARROWS[event.key][0]) % items.length).focus();
});

// A table is one stop for Tab. The arrow keys move among its cells, and Enter opens a cell's menu.
htmx.onLoad(() => {
  for (const table of document.querySelectorAll("[data-point] :is(tbody, .numbers)")) {
    table.querySelectorAll("[data-row]:not([tabindex])").forEach((cell, number) => {
      cell.tabIndex = number && cell.tagName === "TD" ? -1 : 0;
      cell.ariaHasPopup = "menu";
    });
  }
});

on("keydown", CELLS, (cell, event) => {
  if (event.key === "Enter" || event.key === " ") openAt(cell);
  else if (event.key in ARROWS && cell.tagName === "TD") {
    const [[down, across], row] = [ARROWS[event.key], cell.parentElement];
    row.parentElement.rows[row.sectionRowIndex + down]?.cells[cell.cellIndex + across]?.focus();
  } else return;
  event.preventDefault();
});
