// On a narrow screen the side columns open over the conversation.

import { on } from "../ui/page.js";

function show(button, open) {
  document.getElementById(button.getAttribute("aria-controls")).classList.toggle("open", open);
  button.setAttribute("aria-expanded", open);
}

const openButton = () => document.querySelector("[data-drawer][aria-expanded=true]");

document.addEventListener("click", ({ target }) => {
  const [opened, clicked] = [openButton(), target.closest("[data-drawer]")];
  if (opened && (!target.closest(".drawer, dialog") || target.closest("a"))) show(opened, false);
  if (clicked && clicked !== opened) {
    show(clicked, true);
    document.querySelector(".drawer.open :is(a, input:checked, input[type=search])").focus();
  }
});

on("keydown", ".drawer.open", (drawer, event) => {
  if (event.key !== "Escape") return;
  openButton().focus();
  show(openButton(), false);
});
