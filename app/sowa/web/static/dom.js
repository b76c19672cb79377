// Building the page. Outside text only ever goes in through textContent.

const texts = JSON.parse(document.getElementById("texts").textContent);

export function t(key, details = {}) {
  return texts[key].replace(/\{(\w+)\}/g, (_, name) => details[name]);
}

export function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

export function fromTemplate(id) {
  return document.getElementById(id).content.firstElementChild.cloneNode(true);
}

// The one way in for markup: answers, which the server has sanitised.
const asIs = { createHTML: (html) => html };
const answers = window.trustedTypes?.createPolicy("answer", asIs) ?? asIs;

// Unchanged blocks stay in place, and the reader's selection with them.
export function patchAnswer(container, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = answers.createHTML(html);
  const blocks = [...fresh.content.children];
  blocks.forEach((block, index) => {
    const old = container.children[index];
    if (!old) container.append(block);
    else if (!old.isEqualNode(block)) old.replaceWith(block);
  });
  [...container.children].slice(blocks.length).forEach((old) => old.remove());
}
