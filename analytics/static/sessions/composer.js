// Asking: the question box, its completions, and progress while a turn runs.

import { on } from "../ui/page.js";

const COMPLETE_AFTER_MS = 150;
const [composer, box, sqlMode, list, progress, conversation, announcer] = [
  "composer", "question", "sql-mode", "completions", "progress", "conversation", "announcer",
].map((id) => document.getElementById(id));
const headers = JSON.parse(document.body.getAttribute("hx-headers"));
const hasKeyboard = matchMedia("(pointer: fine)").matches;
let typing, clock, isLeaving;

// Unsent text, and the question that is running, outlast a reload. They stay in this tab, until the login ends.
const keyOf = (name) => `${location.pathname}#${name}`;
const kept = (name) => sessionStorage.getItem(keyOf(name));
const keep = (name, text) => (text ? sessionStorage.setItem(keyOf(name), text) : sessionStorage.removeItem(keyOf(name)));

on("input", "[data-draft]", (field) => keep(field.id, field.value));
on("reset", "form", (form) => form.querySelectorAll("[data-draft]").forEach((field) => keep(field.id, "")));
htmx.onLoad((added) => {
  for (const field of added.querySelectorAll("[data-draft]")) field.value = kept(field.id) ?? field.value;
});

function setQuestion(text) {
  box.value = text;
  keep(box.id, text);
}

function showCompletions(texts) {
  list.replaceChildren(...texts.map((text, number) => {
    const typed = text.toLowerCase().startsWith(box.value.toLowerCase()) ? box.value.length : 0;
    const item = Object.assign(document.createElement("li"), { id: `completion-${number}`, role: "option" });
    item.append(text.slice(0, typed), Object.assign(document.createElement("strong"), { textContent: text.slice(typed) }));
    return item;
  }));
  list.hidden = !texts.length;
  box.removeAttribute("aria-activedescendant");
}

function closeCompletions() {
  clearTimeout(typing);
  showCompletions([]);
}

async function complete() {
  const text = box.value;
  const request = { method: "POST", headers, body: new URLSearchParams({ text }) };
  // Completion is a convenience, so a failure shows nothing.
  const found = await fetch(composer.dataset.complete, request).then((response) => response.json()).catch(() => null);
  if (found && box.value === text && document.activeElement === box) {
    showCompletions(found.completions.filter((completion) => completion !== text));
  }
}

function select(step) {
  const items = [...list.children];
  const current = items.findIndex((item) => item.ariaSelected === "true");
  const next = items.at((current < 0 && step < 0 ? -1 : current + step) % items.length);
  for (const item of items) item.ariaSelected = String(item === next);
  box.setAttribute("aria-activedescendant", next.id);
}

function accept(item) {
  setQuestion(item.textContent);
  closeCompletions();
}

box.addEventListener("input", ({ isComposing }) => {
  closeCompletions();
  if (!sqlMode.checked && !isComposing && box.value.trim()) typing = setTimeout(complete, COMPLETE_AFTER_MS);
});
box.addEventListener("compositionend", () => box.dispatchEvent(new Event("input")));
box.addEventListener("blur", closeCompletions);

box.addEventListener("keydown", (event) => {
  // While Chinese is being typed, Enter picks a character. Safari says so only by the key code.
  if (event.isComposing || event.keyCode === 229) return;
  const { key, shiftKey } = event;
  const selected = list.querySelector("[aria-selected=true]");
  if (key === "Escape") closeCompletions();
  else if (!list.hidden && (key === "ArrowDown" || key === "ArrowUp")) select(key === "ArrowDown" ? 1 : -1);
  else if (!list.hidden && key === "Tab" && !shiftKey) accept(selected ?? list.firstChild);
  else if (key === "Enter" && selected) accept(selected);
  else if (key === "Enter" && !shiftKey && !sqlMode.checked && !event.ctrlKey && !event.metaKey) composer.requestSubmit();
  else return;
  event.preventDefault();
});

on("keydown", "[data-asks] textarea", (field, { key, ctrlKey, metaKey }) => {
  if (key === "Enter" && (ctrlKey || metaKey)) field.form.requestSubmit();
});

on("keydown", "body", (body, event) => {
  if (event.key !== "/" || event.target.closest("input, textarea, select")) return;
  event.preventDefault();
  box.focus();
});

on("mousedown", "#completions li", (item, event) => {
  event.preventDefault(); // The box keeps the focus.
  accept(item);
});

sqlMode.addEventListener("change", () => {
  keep(sqlMode.id, sqlMode.checked && "on");
  [box.placeholder, box.dataset.otherPlaceholder] = [box.dataset.otherPlaceholder, box.placeholder];
  box.spellcheck = !sqlMode.checked;
  box.focus();
});

function showProgress(text, isSql) {
  const [question, elapsed] = [progress.querySelector(".question"), progress.querySelector(".elapsed")];
  const started = Date.now();
  question.textContent = text;
  question.classList.toggle("mono", isSql);
  elapsed.textContent = "";
  const steps = progress.querySelector(".steps");
  steps.replaceChildren();
  clock = setInterval(() => {
    elapsed.textContent = `${Math.round((Date.now() - started) / 1000)} s`;
    htmx.trigger(steps, "tick");
  }, 1000);
  progress.hidden = false;
  conversation.scrollTop = 0;
}

function endProgress(successful) {
  clearInterval(clock);
  progress.hidden = true;
  if (!successful) return;
  document.getElementById("suggestions").replaceChildren();
  announcer.textContent = document.querySelector(".thread .turn:last-child :is(.headline, .message)")?.textContent ?? "";
  conversation.scrollTop = 0;
  if (hasKeyboard) box.focus();
}

on("htmx:beforeSend", "[data-asks]", (form, { target, detail: { requestConfig, xhr } }) => {
  if (target !== form) return; // A button in it that opens the editor.
  const { text = "", is_sql } = requestConfig.parameters;
  keep("running", text);
  isLeaving = false; // A download, too, announces that the page is being left.
  showProgress(text, Boolean(is_sql));
  if (form === composer) setQuestion("");
  closeCompletions();
  // Listened for on the request, as the answer may take the form out of the page.
  xhr.addEventListener("loadend", () => {
    endProgress(xhr.status === 200);
    if (isLeaving) return;
    keep("running", "");
    if (xhr.status !== 200 && form === composer) setQuestion(box.value || text);
  });
});

// A tall answer is shown from its beginning.
on("htmx:afterSwap", ".turn:last-child > .result", (result, { detail }) => {
  const turn = result.parentElement;
  if (detail.requestConfig.triggeringEvent || turn.offsetHeight < conversation.clientHeight - 80) return;
  turn.scrollIntoView();
});

// Leaving the page ends its request, but not the turn.
addEventListener("beforeunload", () => (isLeaving = true));
box.value ||= kept(box.id) ?? ""; // What was typed while the page loaded stays.
if (kept(sqlMode.id)) sqlMode.click();
if (!progress.hidden) progress.querySelector(".question").textContent = kept("running");
if (hasKeyboard) box.focus();
