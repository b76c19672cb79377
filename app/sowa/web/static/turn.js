// One question and its answer.

import { copy, showAnswer, speak } from "./answer.js";
import { call, reason } from "./api.js";
import { details } from "./details.js";
import { button, element, fromTemplate, patch, t } from "./dom.js";
import { editor } from "./editor.js";
import { card, linkCitation, siteOf } from "./sources.js";

const DEEPER = { quick: "thorough", thorough: "research" };

export class Turn {
  ended = false;
  onlyAwaitsApproval = false;
  #approval = null;
  #chat;
  #record = { sources: [], queries: [], pages: [], answer: "" };
  #cards = [];
  #wantsStop = false;
  #wasRestored = false;

  // `chat` is what a turn can ask of its page.
  constructor(fields, chat) {
    Object.assign(this, fields);
    this.#chat = chat;
    this.node = fromTemplate("turn");
    this.#part("question").textContent = this.question;
    this.#part("question").classList.toggle("long", this.question.length > 160);
    this.#part("chips").append(...Object.values(this.attachments).map((name) => element("li", "chip", name)));
    const actions = {
      "edit-question": () => this.editQuestion(),
      "edit-phrase": () => this.#editPhrase(),
      "send-withheld": () => chat.again(this, { phrase: [...this.#record.queries[0].withheld, this.#phrase()].join(" ").slice(0, 300), search: "always" }),
      copy: () => copy(this.#asText(), this.#part("copy")),
      again: () => chat.again(this),
      web: () => chat.again(this, { search: "always", documents: false }),
      documents: () => chat.again(this, { documents: true, search: "auto", phrase: null }),
      deeper: () => chat.again(this, { search: "always", depth: DEEPER[this.options.depth] }),
      device: () => chat.again(this, { writer: "device" }),
      explain: () => this.#toggleDetails(),
    };
    for (const [name, act] of Object.entries(actions)) this.#part(name).onclick = act;
  }

  get path() {
    return `/api/chats/${this.chatId}/turns/${this.id}`;
  }

  on(name, data) {
    this.#events[name]?.(data);
    if (name === "done") speak(`${this.#part("answer").innerText} ${this.#part("ending").innerText}`);
  }

  restore(chatId, stored) {
    this.#wasRestored = true;
    this.#begin(chatId, stored.id);
    for (const [name, list] of Object.entries({ query: stored.queries, step: stored.steps, notice: stored.notices })) {
      list.forEach(this.#events[name]);
    }
    this.#record.pages = stored.pages;
    this.#events.intent(stored.intent);
    this.#events.sources(stored);
    if (stored.quote) this.#events.quote(stored.quote);
    this.#events.draft(stored);
    if (stored.error) this.#events.error(stored.error);
    else if (stored.state === "interrupted") this.#end(element("p", "aside", t("ui_interrupted")), this.#retryButton());
    else if (stored.state !== "running") this.#events.done({ ...stored, stopped: stored.state === "stopped" });
  }

  stop() {
    if (this.onlyAwaitsApproval) return this.#approve(null);
    this.#wantsStop = true;
    // If it has just ended, or cannot be reached, its stream will say so.
    if (this.id) call("POST", `${this.path}/stop`).catch(() => null);
  }

  focus() {
    Object.assign(this.#part("question"), { tabIndex: -1 }).focus({ preventScroll: true });
  }

  versions(all) {
    const place = all.indexOf(this);
    this.#part("versions").hidden = all.length < 2;
    this.#part("versions span").textContent = `${place + 1}/${all.length}`;
    for (const [name, other] of [["back", all[place - 1]], ["next", all[place + 1]]]) {
      this.#part(name).disabled = !other;
      this.#part(name).onclick = () => {
        this.#chat.show(other);
        other.focus();
      };
    }
  }

  editQuestion() {
    this.#edit("asked", "ui_question", this.question, (question) => ({ question }));
  }

  #events = {
    accepted: ({ chat_id, turn_id, off }) => {
      this.#begin(chat_id, turn_id);
      this.#chat.accepted(this, off && !this.#wasRestored);
      if (this.#wantsStop) this.stop();
    },
    status: ({ stage, pages, position, step, steps }) => {
      this.#part("stage").textContent = `${t(`ui_stage_${stage}`, { count: pages ?? position, step, steps })}…`;
      this.#part("stage").dataset.stage = stage;
      this.onlyAwaitsApproval = stage === "approval";
      this.#chat.changed();
    },
    approval: ({ text, withheld = [] }) => {
      // Beside the box, where the growing answer cannot push it from under the pointer.
      this.#approval = editor(withheld.length ? "ui_subject" : "ui_approval", text, (phrase) => this.#approve(phrase), { words: withheld.join(", ") });
      document.getElementById("approval").replaceChildren(this.#approval);
    },
    prompt: async (prompt) => this.#wasRestored || (await import("./device.js")).write(this, prompt),
    step: ({ text, state }) => {
      const list = this.#reveal("steps");
      const old = [...list.children].find((item) => item.textContent === text);
      Object.assign(old ?? list.appendChild(element("li", "", text)), { className: state, title: t(`ui_step_${state}`) });
    },
    query: (query) => {
      this.#approval?.remove();
      if (this.#record.queries.push(query) > 1 || this.options.depth === "research") return;
      this.#reveal("query").hidden = false;
      Object.assign(this.#part("query q"), { textContent: query.text, title: query.text });
      this.#part("locale").textContent = query.locale;
      this.#reveal("withheld").hidden = !query.withheld.length;
      this.#part("withheld span").textContent = t("ui_withheld", { words: query.withheld.join(", ") });
    },
    intent: (intent) => (this.#record.intent = intent),
    fetching: ({ url }) => this.#record.pages.push({ url, read: false }),
    page: ({ url, read }) => {
      const asked = this.#record.pages.find((page) => page.url === url && !page.read);
      if (asked) asked.read = read;
    },
    sources: ({ sources }) => {
      // Results that the answer does not draw on fade, but keep their place.
      const earlier = sources.length ? this.#cards.filter(({ n }) => !sources.some((s) => s.n === n)) : [];
      this.#record.sources = sources;
      this.#cards = [...earlier, ...sources].sort((a, b) => a.n - b.n);
      this.#reveal("cards").hidden = !sources.length;
      patch(this.#part("cards"), this.#cards.map((source) => card(source, earlier.includes(source))));
      this.#revealUsedCard();
    },
    quote: ({ text, n, answer }) => {
      const source = this.#source(n);
      if (!source) return;
      this.#part("quote").hidden = false;
      const start = answer ? text.indexOf(answer) : -1;
      const parts = start < 0 ? [text] : [text.slice(0, start), element("strong", "", answer), text.slice(start + answer.length)];
      this.#part("quote blockquote").replaceChildren(...parts);
      const citation = linkCitation(element("a", "citation", n), source, text);
      this.#part("quote figcaption").replaceChildren(t("ui_quote", { site: source.url.startsWith("/") ? source.title : siteOf(source) }), "\xa0", citation);
    },
    notice: ({ code, message }) => {
      if (code === "unsourced") return; // every answer without sources is labelled when it is done
      // Nothing may push down the text that is being read.
      const place = this.#part(this.#part("answer").firstChild ? "ending" : "notices");
      place.append(element("p", "notice", message));
      if (code === "place_unknown" && !localStorage.getItem("home_town")) place.append(this.#townForm());
    },
    draft: ({ answer, html }) => {
      this.#record.answer = answer;
      if (answer && this.#part("stage").dataset.stage === "answering") this.#part("stage").textContent = "";
      showAnswer(this.#part("answer"), html, (n) => this.#source(n));
    },
    done: (done) => {
      this.#events.draft(done);
      this.#record.timings = done.timings;
      const has = (supported) => done.sentences.some((s) => s.supported === supported && (s.sources.length || supported === false));
      const remarks = {
        ui_stopped: done.stopped,
        ui_unsourced: done.answer && !done.sources.length,
        ui_first_unsourced: done.sources.length && done.answer.includes("\n---\n") && !/\[\d+\]/.test(done.answer.split("\n---\n")[0]),
        ui_unsupported: has(false),
        ui_unchecked: has(null),
      };
      this.#end(...Object.keys(remarks).filter((key) => remarks[key]).map((key) => element("p", "aside", t(key))));
      const offers = done.related.map((text) => element("li", "", button("", text, () => this.#chat.followUp(text))));
      this.#part("related").replaceChildren(...offers);
      this.#part("related").hidden = !offers.length;
    },
    error: ({ message }) => this.#end(Object.assign(element("p", "notice error", message), { role: "alert" }), this.#retryButton()),
  };

  // The events come again from the first after every reconnection.
  #begin(chatId, id) {
    Object.assign(this, { chatId, id });
    Object.assign(this.#record, { queries: [], pages: [] });
    for (const name of ["notices", "ending"]) this.#part(name).replaceChildren();
  }

  #end(...nodes) {
    const searched = this.#record.queries.length > 0;
    this.ended = true;
    this.#approval?.remove();
    this.#part("stage").textContent = "";
    this.#part("ending").append(...nodes);
    this.#part("actions").hidden = false;
    this.#part("copy").hidden = !this.#record.answer;
    this.#part("web").hidden = searched;
    this.#part("documents").hidden = !this.#chat.hasDocuments() || this.options.documents || !(searched || !this.#record.answer);
    this.#part("deeper").hidden = !searched || !DEEPER[this.options.depth];
  }

  // What first appears once the answer has begun goes below it, and pushes nothing down.
  #reveal(name) {
    const part = this.#part(name);
    if (!part.offsetHeight && this.#part("answer").offsetHeight) this.#part("stage").before(part);
    return part;
  }

  #approve(phrase) {
    this.#approval.remove();
    call("POST", `${this.path}/phrase`, { phrase }).catch((error) => {
      if (this.ended) return;
      this.#events.notice({ message: reason(error) });
      this.#events.approval({ text: phrase ?? "" });
    });
  }

  #revealUsedCard() {
    const row = this.#part("cards");
    const [edge, used] = [row, row.querySelector("li:not(.unused)") ?? row].map((node) => node.getBoundingClientRect());
    if (used.right > edge.right) row.scrollBy(used.right - edge.right + 24, 0);
  }

  #phrase() {
    return this.#record.queries[0].text.replace(/( OR)? site:\S+/g, "");
  }

  #editPhrase() {
    this.#edit("query", "ui_phrase", this.#phrase(), (phrase) => ({ phrase, search: "always" }));
  }

  #edit(name, label, text, toChanges) {
    const row = this.#part(name);
    if (row.hidden) return;
    const form = editor(label, text, (edited) => {
      row.hidden = false;
      if (edited) this.#chat.again(this, toChanges(edited));
      else row.querySelector(".tool").focus();
    });
    row.hidden = true;
    row.after(form);
    form.elements.text.focus();
  }

  #townForm() {
    return editor("ui_home_town", "", (town) => {
      if (!town) return;
      localStorage.setItem("home_town", town.slice(0, 60));
      this.#chat.again(this);
    });
  }

  #toggleDetails() {
    const panel = this.#part("details");
    panel.replaceChildren(...details(this.#record));
    panel.hidden = !panel.hidden;
    this.#part("explain").ariaExpanded = !panel.hidden;
  }

  #asText() {
    const sources = this.#record.sources.map(({ n, title, url }) => `[${n}] ${title} ${new URL(url, location)}`);
    return [this.#record.answer, sources.join("\n")].filter(Boolean).join("\n\n");
  }

  #retryButton() {
    return button("button", t("ui_retry"), () => this.#chat.again(this));
  }

  #source(n) {
    return this.#cards.find((source) => source.n === n);
  }

  #part(name) {
    return this.node.querySelector(`.${name}`);
  }
}
