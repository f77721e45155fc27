// What every page does. Markup asks for it with data attributes, as the security policy allows no inline script.

const TOAST_MS = 6000;
const FAULT_TOAST_MS = 20_000;
const YEAR_SECONDS = 365 * 24 * 3600;
const toasts = document.getElementById("toasts");

/** Handles an event on any element that matches the selector, now or after a swap. */
export function on(type, selector, handle) {
  document.addEventListener(type, (event) => {
    const element = event.target.closest?.(selector);
    if (element) handle(element, event);
  });
}

export function isDark() {
  const scheme = getComputedStyle(document.documentElement).colorScheme;
  return scheme === "dark" || (scheme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches);
}

function showToast(templateId, text) {
  toasts.replaceChildren(document.getElementById(templateId).content.cloneNode(true));
  if (text) toasts.querySelector("p").textContent = text;
}

// What a tab has kept for its user, such as an unsent question, goes when they log out.
if (!document.querySelector(".account")) sessionStorage.clear();

on("click", "[data-toggle-theme]", () => {
  const theme = isDark() ? "light" : "dark";
  document.documentElement.dataset.theme = theme;
  document.cookie = `theme=${theme}; path=/; max-age=${YEAR_SECONDS}; samesite=lax`;
  document.dispatchEvent(new Event("themechange"));
});

// A dialog covers the rest of the page, so messages move into it while it is open.
on("click", "[data-open]", (button) => {
  const dialog = document.getElementById(button.dataset.open);
  toasts.replaceChildren();
  dialog.append(toasts);
  dialog.addEventListener("close", () => (toasts.replaceChildren(), document.body.append(toasts)), { once: true });
  dialog.showModal();
});

on("click", "[data-dismiss]", (button) => {
  const toast = button.closest(".toast");
  if (toast) toast.remove();
  else button.closest("dialog").close();
});

on("click", "[data-copy]", (button) => {
  const source = document.getElementById(button.dataset.copy);
  navigator.clipboard.writeText(source.value ?? source.textContent);
  button.classList.add("copied");
  setTimeout(() => button.classList.remove("copied"), 1200);
});

on("submit", "form[data-confirm]", (form, event) => {
  if (!confirm(form.dataset.confirm)) event.preventDefault();
});

on("change", "[data-submit-on-change]", (field) => field.form.requestSubmit());

document.addEventListener("click", ({ target }) => {
  for (const menu of document.querySelectorAll(".menu[open]")) {
    if (!menu.contains(target) || target.closest(".menu-list :is(a, button):not(.button)")) menu.open = false;
  }
});

on("keydown", ".menu[open]", (menu, event) => {
  if (event.key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary").focus();
});

// On a phone the navigation scrolls sideways.
for (const link of document.querySelectorAll(":is(.topnav, .tabs) [aria-current=page]")) {
  const [bar, place] = [link.parentElement, link.getBoundingClientRect()];
  bar.scrollLeft = place.right - bar.getBoundingClientRect().right + place.width / 2;
}

// htmx ignores error responses. Those meant for it say where they go. Of the others, the portal's error pages
// give their reason, and a proxy's only their status.
const PROXY_TOASTS = { 413: "toast-too-large", 502: "toast-offline", 503: "toast-offline", 504: "toast-offline" };
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (!detail.isError) return;
  detail.shouldSwap = Boolean(detail.xhr.getResponseHeader("HX-Retarget"));
  if (detail.shouldSwap) return;
  const reasons = new DOMParser().parseFromString(detail.xhr.responseText, "text/html").querySelectorAll("[data-reason]");
  showToast(PROXY_TOASTS[detail.xhr.status] ?? "toast-failed", [...reasons].map((part) => part.textContent).join(" – "));
});
document.addEventListener("htmx:sendError", () => showToast("toast-offline"));

// An error or a warning stays longer, but not past the next thing that is sent.
function expireToasts() {
  for (const toast of toasts.querySelectorAll(".toast")) {
    setTimeout(() => toast.remove(), toast.matches(".success, .info") ? TOAST_MS : FAULT_TOAST_MS);
  }
}
document.addEventListener("htmx:beforeSend", ({ detail: { requestConfig } }) => {
  if (["click", "submit"].includes(requestConfig.triggeringEvent?.type)) toasts.replaceChildren();
});
new MutationObserver(expireToasts).observe(toasts, { childList: true });
expireToasts();
