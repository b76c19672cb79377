// Source cards, and the passage that a citation shows.

import { element, fromTemplate, t } from "./dom.js";

const { lang } = document.documentElement;
const locale = navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
const panel = document.getElementById("passage");
const GAP = 8;
let opener = null;
let closing = 0;

export function siteOf(source) {
  return new URL(source.url).hostname.replace(/^www\./, "");
}

function describe(node, source) {
  node.querySelector("a").href = source.url;
  node.querySelector(".number").textContent = source.n;
  node.querySelector(".site").textContent = siteOf(source);
  node.querySelector(".title").textContent = source.title;
  node.querySelector("time").textContent = source.published ? dates.format(new Date(source.published)) : t("ui_undated");
  return node;
}

export function card(source, unused) {
  const node = describe(fromTemplate("card"), source);
  node.classList.toggle("unused", unused);
  return node;
}

function open(citation, source) {
  close();
  opener = citation;
  citation.setAttribute("aria-expanded", "true");
  describe(panel, source);
  const passages = source.passages.filter((text) => text !== source.title);
  panel.querySelector(".nearest").hidden = !citation.matches("mark + .citation");
  panel.querySelector(".passages").replaceChildren(...passages.map((text) => element("p", "", text)));
  panel.hidden = false;
  const box = citation.getBoundingClientRect();
  const rightmost = document.documentElement.clientWidth - panel.offsetWidth - GAP;
  const above = box.top - panel.offsetHeight - GAP;
  const fitsBelow = box.bottom + panel.offsetHeight + GAP < innerHeight;
  panel.style.left = `${Math.max(GAP, Math.min(box.left - 40, rightmost))}px`;
  panel.style.top = `${scrollY + (fitsBelow || above < 0 ? box.bottom + GAP : above)}px`;
}

function close() {
  clearTimeout(closing);
  opener?.removeAttribute("aria-expanded");
  opener = null;
  panel.hidden = true;
}

// A short delay lets the pointer cross the gap to the panel.
function closeSoon(event) {
  if (event.pointerType === "mouse") closing = setTimeout(close, 250);
}

export function showPassagesIn(node, findSource) {
  const onCitation = (act) => (event) => {
    if (event.target.matches(".citation")) act(event);
  };
  const show = onCitation(({ target }) => open(target, findSource(Number(target.dataset.n))));
  for (const type of ["pointerover", "focusin", "click"]) node.addEventListener(type, show);
  node.addEventListener("pointerout", onCitation(closeSoon));
}

panel.addEventListener("pointerenter", () => clearTimeout(closing));
panel.addEventListener("pointerleave", closeSoon);
document.addEventListener("keydown", (event) => event.key === "Escape" && close());
for (const type of ["pointerdown", "focusin"]) {
  document.addEventListener(type, (event) => event.target.closest?.("#passage, .citation") || close());
}
