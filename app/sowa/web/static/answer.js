// An answer's text: the server's HTML with live citations, and copying.

import { element, fromTemplate, patch, t } from "./dom.js";
import { linkCitation } from "./sources.js";

// The one way in for markup, which the server has sanitised.
const asIs = { createHTML: (html) => html };
const answers = window.trustedTypes?.createPolicy("answer", asIs) ?? asIs;

export function showAnswer(container, html, findSource) {
  const fresh = document.createElement("template");
  fresh.innerHTML = answers.createHTML(html);
  const all = (selector) => fresh.content.querySelectorAll(selector);
  for (const citation of all(".citation")) linkCitation(citation, findSource(Number(citation.dataset.n)));
  for (const mark of all("mark")) mark.title = t("ui_not_backed");
  for (const wide of all("pre, table, math[display=block]")) {
    const frame = element("div", wide.matches("pre") ? "code" : "wide");
    wide.replaceWith(frame);
    frame.append(wide);
    if (wide.matches("pre")) frame.append(fromTemplate("copy-code"));
    (wide.matches("pre") ? wide : frame).tabIndex = 0; // so that the keyboard can scroll it
  }
  patch(container, [...fresh.content.children]);
}

export async function copy(text, button) {
  if (navigator.clipboard) await navigator.clipboard.writeText(text);
  else {
    // Plain HTTP on a home network has no clipboard API.
    const box = element("textarea", "unseen", text);
    button.after(box);
    box.select();
    document.execCommand("copy");
    box.remove();
    button.focus();
  }
  const icon = button.querySelector("use");
  icon.setAttribute("href", "#i-check");
  setTimeout(() => icon.setAttribute("href", "#i-copy"), 1500);
  speak(t("ui_copied"));
}

export function speak(text) {
  document.getElementById("spoken").textContent = text;
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest(".copy-code");
  if (button) copy(button.previousSibling.textContent.trimEnd(), button);
});
