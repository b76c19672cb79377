// Source cards, and the passage that a citation shows.

import { element, fromTemplate, locale, t } from "./dom.js";

const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeZone: "UTC" });
const panel = document.getElementById("passage");
const GAP = 8;
const sources = new WeakMap();
let opener = null;
let closing = 0;
let isFirstTap = false;

const isOwn = (source) => source.url.startsWith("/");

export function siteOf(source) {
  if (isOwn(source)) return t("ui_your_documents");
  return URL.canParse(source.url) ? new URL(source.url).hostname.replace(/^www\./, "") : source.url;
}

const words = (text) => text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];

// An address that opens at the line which has most in common with the claim.
function deepLink(source, claim = "") {
  const claimed = new Set(words(claim));
  const shared = (line) => words(line).filter((word) => claimed.has(word)).length;
  const lines = source.passages.flatMap((text) => text.split("\n")).filter((line) => line !== source.title && words(line).length > 2);
  const [best] = lines.sort((a, b) => shared(b) - shared(a));
  if (!best || (source.url.includes("#") && !isOwn(source))) return source.url;
  // A row's header and a list's marker are ours, and a cut snippet's ends are not on the page.
  const parts = best.replace(/^(- |\d+\. )/, "").split(/…|\.\.\.|[:;] /).map((part) => part.trim());
  const found = parts.sort((a, b) => b.length - a.length)[0].split(/\s+/);
  const ends = found.length > 10 ? [found.slice(0, 5), found.slice(-4)] : [found];
  return `${source.url}${source.url.includes("#") ? "" : "#"}:~:text=${ends.map((end) => encodeURIComponent(end.join(" ")).replaceAll("-", "%2D"))}`;
}

function describe(node, source, href) {
  const day = new Date(source.published ?? NaN);
  node.querySelector("a").href = href;
  node.querySelector(".number").textContent = source.n;
  node.querySelector(".site").textContent = siteOf(source);
  node.querySelector(".title").textContent = source.title;
  node.querySelector("time").textContent = isOwn(source) ? "\xa0" : isNaN(day) ? t("ui_undated") : dates.format(day);
  return node;
}

export function card(source, unused) {
  const node = describe(fromTemplate("card"), source, deepLink(source));
  node.classList.toggle("unused", unused);
  return node;
}

export function linkCitation(citation, source, claim = citation.previousSibling?.textContent) {
  sources.set(citation, source);
  return Object.assign(citation, {
    href: deepLink(source, claim),
    target: "_blank",
    rel: "noopener noreferrer",
    ariaLabel: t("ui_citation", { n: source.n, site: siteOf(source) }),
  });
}

function open(citation) {
  close();
  const source = sources.get(citation);
  opener = citation;
  describe(panel, source, citation.href);
  const passages = source.passages.filter((text) => text !== source.title);
  const before = citation.previousSibling;
  panel.querySelector(".nearest").hidden = !(before?.textContent.trim() === "" && before.previousSibling?.localName === "mark");
  panel.querySelector(".passages").replaceChildren(...passages.map((text) => element("p", "", text)));
  panel.hidden = false;
  citation.setAttribute("aria-describedby", panel.id);
  const box = citation.getBoundingClientRect();
  const rightmost = document.documentElement.clientWidth - panel.offsetWidth - GAP;
  const above = box.top - panel.offsetHeight - GAP;
  const fitsBelow = box.bottom + panel.offsetHeight + GAP < innerHeight;
  panel.style.left = `${Math.max(GAP, Math.min(box.left - 40, rightmost))}px`;
  panel.style.top = `${scrollY + (fitsBelow || above < 0 ? box.bottom + GAP : above)}px`;
}

function close() {
  clearTimeout(closing);
  opener?.removeAttribute("aria-describedby");
  opener = null;
  panel.hidden = true;
}

const on = (type, react) => document.addEventListener(type, (event) => react(event, event.target.closest?.(".citation")));
const isInPanel = (event) => panel.contains(event.target);

on("pointerover", (event, citation) => {
  if (event.pointerType !== "mouse") return;
  if (citation) open(citation);
  else if (isInPanel(event)) clearTimeout(closing);
});
on("pointerout", (event, citation) => {
  clearTimeout(closing);
  // A short delay lets the pointer cross the gap to the panel.
  if (event.pointerType === "mouse" && (citation || isInPanel(event))) closing = setTimeout(close, 250);
});
on("pointerdown", (event, citation) => {
  // A finger cannot hover, so its first tap only shows the passage.
  isFirstTap = event.pointerType !== "mouse" && Boolean(citation) && citation !== opener;
  if (!citation && !isInPanel(event)) close();
});
on("click", (event, citation) => {
  if (!citation || !isFirstTap) return;
  isFirstTap = false;
  event.preventDefault();
  open(citation);
});
on("focusin", (event, citation) => (citation ? open(citation) : isInPanel(event) || close()));
on("keydown", (event) => {
  if (event.key !== "Escape" || !opener) return;
  event.preventDefault();
  close();
});
