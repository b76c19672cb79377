// The box that questions are typed into, with the toggle and the options.

import { element, fitToText, locale, submitOnEnter, t } from "./dom.js";

const LOCALES = "pl-PL en-GB en-US de-DE fr-FR es-ES it-IT nl-NL cs-CZ uk-UA pt-PT".split(" ");
const form = document.getElementById("composer");
const fields = form.elements;
const panel = document.getElementById("options");
export const box = fields.question;

export function options() {
  const sites = (field) => field.value.split(/[\s,;]+/).filter(Boolean);
  return {
    search: fields.search.value,
    depth: fields.depth.value,
    writer: fields.writer?.value ?? "server",
    locale: fields.locale.value || null,
    time_range: fields.time_range.value || null,
    sites: sites(fields.sites),
    without_sites: sites(fields.without_sites),
  };
}

// `ask` says whether it took the question.
export function connect({ ask, stop }) {
  fields.stop.onclick = stop;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (!box.value.trim() || !ask(box.value.trim())) return;
    box.value = "";
    check();
    showOptions(false);
  };
}

export function setSearch(mode) {
  fields.search.value = mode;
  showChoices();
}

export function onSearchChange(react) {
  form.addEventListener("change", ({ target }) => {
    if (target.name !== "search") return;
    localStorage.setItem("search", target.value);
    react(target.value);
  });
}

export function showRunning(running) {
  const hadFocus = [fields.send, fields.stop].includes(document.activeElement);
  fields.send.hidden = running;
  fields.stop.hidden = !running;
  if (hadFocus) (running ? fields.stop : fields.send).focus();
}

function check() {
  fitToText(box);
  // Not maxlength, which would cut a pasted text short without a word.
  const count = Number(form.dataset.limit);
  box.setCustomValidity([...box.value].length > count ? t("ui_too_long", { count }) : "");
}

function showOptions(open) {
  panel.hidden = !open;
  fields.more.ariaExpanded = open;
}

function showChoices() {
  const chosen = [...panel.querySelectorAll("select")].filter((field) => field.selectedIndex);
  const { sites, without_sites } = options();
  const names = [...chosen.map((field) => field.selectedOptions[0].text), ...sites, ...without_sites.map((site) => `−${site}`)];
  const isOff = fields.search.value === "never";
  fields.more.classList.toggle("set", names.length > 0);
  document.getElementById("mode-hint").textContent = (!isOff && names.join(" · ")) || t(`ui_${fields.search.value}_hint`);
  document.body.classList.toggle("off", isOff);
}

const names = new Intl.DisplayNames(locale, { type: "language", languageDisplay: "standard" });
for (const tag of new Set([...navigator.languages.filter((tag) => /^\w\w-[A-Z]{2}$/.test(tag)), ...LOCALES])) {
  fields.locale.append(Object.assign(element("option", "", names.of(tag)), { value: tag }));
}
submitOnEnter(box);
box.addEventListener("input", check);
form.onchange = showChoices;
fields.more.onclick = () => showOptions(panel.hidden);
// A new chat starts as the toggle was last set. One that exists has its own: see off.js.
setSearch(localStorage.getItem("search") ?? "auto");
check();
