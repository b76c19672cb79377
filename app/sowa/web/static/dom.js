// Building the page, in the reader's language. Outside text only ever goes in as text nodes.

const texts = JSON.parse(document.getElementById("texts").textContent);
export const language = document.documentElement.lang;
export const locale = navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;
const plurals = new Intl.PluralRules(language);

// A text with plural forms chooses by `details.count`.
export function t(key, details = {}) {
  const text = texts[key][plurals.select(details.count)] ?? texts[key].other ?? texts[key];
  return text.replace(/\{(\w+)\}/g, (_, name) => details[name].toLocaleString(locale));
}

export function amount(value, unit, maximumFractionDigits = 1) {
  return value.toLocaleString(locale, { style: "unit", unit, maximumFractionDigits });
}

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

export function button(className, text, onclick) {
  return Object.assign(element("button", className, text), { type: "button", onclick });
}

export function fromTemplate(id) {
  return document.getElementById(id).content.firstElementChild.cloneNode(true);
}

// Unchanged children stay in place, and the reader's selection and focus with them.
export function patch(container, children) {
  children.forEach((child, index) => {
    const old = container.children[index];
    if (!old) container.append(child);
    else if (!old.isEqualNode(child)) old.replaceWith(child);
  });
  [...container.children].slice(children.length).forEach((old) => old.remove());
}

export function fitToText(box) {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + box.offsetHeight - box.clientHeight}px`;
}

export function submitOnEnter(box) {
  box.addEventListener("input", () => fitToText(box));
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.form.requestSubmit();
  });
}
