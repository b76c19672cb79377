// A small form for one piece of text.

import { fitToText, fromTemplate, submitOnEnter, t } from "./dom.js";

// `name` is the key of its label; `onDone` gets the text, or null if it was cancelled.
export function editor(name, text, onDone, blanks = {}) {
  const form = fromTemplate("editor");
  const { text: box, accept, cancel } = form.elements;
  const finish = (value) => {
    form.remove();
    onDone(value);
  };
  form.querySelector("span").textContent = t(name, blanks);
  accept.textContent = t(`${name}_accept`);
  cancel.textContent = t(["ui_approval", "ui_subject"].includes(name) ? `${name}_decline` : "ui_cancel");
  box.value = text;
  submitOnEnter(box);
  requestAnimationFrame(() => fitToText(box));
  cancel.onclick = () => finish(null);
  form.onsubmit = (event) => {
    event.preventDefault();
    if (box.value.trim()) finish(box.value.trim());
  };
  form.onkeydown = (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    finish(null);
  };
  return form;
}
