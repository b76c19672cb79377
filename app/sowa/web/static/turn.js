// One question and its answer. Each method named after an event shows that event.

import { element, fromTemplate, patchAnswer, t } from "./dom.js";
import { townForm } from "./home-town.js";
import { card, showPassagesIn, siteOf } from "./sources.js";

export class Turn {
  #sources = [];
  #retry;
  ended = false;

  constructor(question, retry) {
    this.#retry = retry;
    this.node = fromTemplate("turn");
    this.#part("question").textContent = question;
    this.#part("question").classList.toggle("long", question.length > 160);
    showPassagesIn(this.node, (n) => this.#source(n));
  }

  restore(stored) {
    if (stored.query) this.query(stored.query);
    this.sources(stored);
    if (stored.quote) this.quote(stored.quote);
    stored.notices.forEach((notice) => this.notice(notice));
    this.draft(stored);
    if (stored.state === "done") this.done(stored);
    else if (stored.error) this.error(stored.error);
    else this.cutOff(stored.state === "stopped" ? "ui_stopped" : "ui_interrupted");
  }

  status({ stage }) {
    this.#part("stage").textContent = `${t(`ui_stage_${stage}`)}…`;
  }

  query({ text, locale }) {
    this.#part("query").hidden = false;
    this.#part("query q").textContent = text;
    this.#part("locale").textContent = locale;
  }

  sources({ sources }) {
    // Results that the answer does not draw on fade, but keep their place.
    const earlier = sources.length ? this.#sources.filter(({ n }) => !sources.some((s) => s.n === n)) : [];
    this.#sources = [...earlier, ...sources].sort((a, b) => a.n - b.n);
    this.#part("cards").hidden = !sources.length;
    this.#part("cards").replaceChildren(...this.#sources.map((source) => card(source, earlier.includes(source))));
  }

  quote({ text, n }) {
    const citation = Object.assign(element("button", "citation", n), { type: "button" });
    citation.dataset.n = n;
    this.#part("quote").hidden = false;
    this.#part("quote blockquote").textContent = text;
    this.#part("quote figcaption").replaceChildren(t("ui_quote", { site: siteOf(this.#source(n)) }), " ", citation);
  }

  notice({ code, message }) {
    if (code === "unsourced") return; // every answer without sources is labelled when it is done
    this.#part("notices").append(element("p", "notice", message));
    if (code === "place_unknown") this.#part("notices").append(townForm(this.#retry));
  }

  draft({ html }) {
    patchAnswer(this.#part("answer"), html);
  }

  done(answer) {
    this.draft(answer);
    const has = (supported) => answer.sentences.some((s) => s.supported === supported && s.sources.length);
    const remarks = [
      !answer.sources.length && "unsourced",
      has(false) && "ui_unsupported",
      has(null) && "ui_unchecked",
    ];
    this.#end(...remarks.filter(Boolean).map((key) => element("p", "aside", t(key))));
  }

  error({ message }) {
    const alert = element("p", "notice error", message);
    alert.setAttribute("role", "alert");
    this.#end(alert, this.#retryButton());
  }

  cutOff(key) {
    this.#end(element("p", "aside", t(key)), this.#retryButton());
  }

  #end(...nodes) {
    this.ended = true;
    this.#part("stage").textContent = "";
    this.#part("ending").replaceChildren(...nodes);
  }

  #retryButton() {
    return Object.assign(element("button", "button", t("ui_retry")), { onclick: this.#retry });
  }

  #source(n) {
    return this.#sources.find((source) => source.n === n);
  }

  #part(name) {
    return this.node.querySelector(`.${name}`);
  }
}
