// A dashboard's filters, and arranging its tiles by pointer or keyboard.

const WIDTHS = [3, 4, 6, 8, 12];
const HEIGHTS = [1, 2, 3];
const HEIGHT_STEP = 140;
const grid = document.querySelector(".tiles");
const placed = document.getElementById("placed");
let saving = Promise.resolve();

function on(type, selector, handle) {
  for (const element of document.querySelectorAll(selector)) element.addEventListener(type, (event) => handle(element, event));
}

function toggle(button) {
  button.ariaPressed = String(button.ariaPressed !== "true");
}

function nameTicked(menu) {
  const label = menu.querySelector("summary span");
  const ticked = [...menu.querySelectorAll(":checked")].map((box) => box.parentElement.textContent.trim());
  label.textContent = ticked.join(", ") || label.dataset.none;
}

function placeOf(tile) {
  return { position: [...grid.children].indexOf(tile) + 1, width: Number(tile.dataset.width), height: Number(tile.dataset.height) };
}

/** One request at a time, as each position counts from the one before. */
function save(tile) {
  const values = placeOf(tile);
  for (const chart of tile.querySelectorAll("result-chart")) chart.draw();
  placed.textContent = placed.dataset.text.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  saving = saving.then(() => htmx.ajax("POST", tile.dataset.place, { source: tile, values, swap: "none" })).catch(() => {});
}

/** The tiles in between move around it, so that it keeps the focus and the pointer. */
function moveTo(tile, other) {
  const tiles = [...grid.children];
  const [from, to] = [tiles.indexOf(tile), tiles.indexOf(other)];
  if (to > from) tile.before(...tiles.slice(from + 1, to + 1));
  else if (to >= 0) tile.after(...tiles.slice(to, from));
}

function resize(tile, width, height) {
  const nearest = (sizes, wanted) => sizes.reduce((best, size) => (Math.abs(size - wanted) < Math.abs(best - wanted) ? size : best));
  Object.assign(tile.dataset, { width: nearest(WIDTHS, width), height: nearest(HEIGHTS, height) });
}

function drag(handle, start, follow) {
  const [tile, dragging] = [handle.closest(".tile"), new AbortController()];
  start.preventDefault();
  handle.setPointerCapture(start.pointerId);
  tile.classList.add("held");
  handle.addEventListener("pointermove", (event) => follow(tile, event), dragging);
  handle.addEventListener("lostpointercapture", () => (dragging.abort(), tile.classList.remove("held"), save(tile)), dragging);
}

on("click", "#arrange, [data-rows]", toggle);
on("change", ".ticked", nameTicked);
document.querySelectorAll(".ticked").forEach(nameTicked);

on("keydown", ".grip", (grip, event) => {
  const [across, down] = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
  if (across === undefined) return;
  event.preventDefault();
  const tile = grip.closest(".tile");
  const { position, width, height } = placeOf(tile);
  if (event.shiftKey) resize(tile, WIDTHS[WIDTHS.indexOf(width) + across] ?? width, height + down);
  else moveTo(tile, grid.children[position - 1 + across + down]);
  grip.scrollIntoView({ block: "nearest" });
  save(tile);
});

on("pointerdown", ".grip", (grip, start) => {
  let last = null; // A larger tile is still under the pointer after it has made way.
  drag(grip, start, (tile, { clientX, clientY }) => {
    const other = document.elementFromPoint(clientX, clientY)?.closest(".tile");
    if (other && other !== last) moveTo(tile, other);
    last = other ?? last;
  });
});

on("pointerdown", ".corner", (corner, start) => {
  const { width, height } = placeOf(corner.closest(".tile"));
  const column = grid.clientWidth / 12;
  drag(corner, start, (tile, { pageX, pageY }) => resize(tile, width + (pageX - start.pageX) / column, height + (pageY - start.pageY) / HEIGHT_STEP));
});
