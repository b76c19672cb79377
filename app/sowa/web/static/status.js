// The status page.

import { call } from "./api.js";
import { amount, element, patch, t } from "./dom.js";

const POLL_MS = 2000;
const SMALL_MODELS = ["encoder", "reranker", "extractor", "entailment"];
const megabytes = (bytes) => amount(bytes / 1e6, "megabyte", 0);
const speed = (count) => (count ? t("ui_tokens_a_second", { count }) : t("ui_not_measured"));
const share = (value, max, label) => Object.assign(element("progress"), max ? { value, max } : {}, { ariaLabel: label });

function download({ downloaded, size }) {
  if (downloaded === null) return {};
  const text = size ? t("ui_of", { part: megabytes(downloaded), whole: megabytes(size) }) : megabytes(downloaded);
  return { ui_downloaded: [text, share(downloaded, size, t("ui_downloaded"))] };
}

function modelFacts(model) {
  if (model.state !== "ready") return download(model);
  return {
    ui_model_name: [model.name],
    ui_reads: [speed(model.prompt_tokens_per_second)],
    ui_writes: [speed(model.written_tokens_per_second)],
    ui_context: [t("ui_tokens", { count: model.context })],
    ui_queue: [t("ui_questions", { count: model.queue })],
  };
}

function searchFacts(search, locale) {
  const failing = Object.entries(search.failing).map(([name, why]) => `${name} (${why})`);
  const engines = search.state !== "ready" ? {} : {
    ui_engines: [search.in_use.join(", ") || t("ui_unknown")],
    ui_engines_failing: [failing.join(", ") || t("ui_none")],
  };
  return {
    ...engines,
    ui_locale_ours: [locale],
    ui_locale_theirs: [search.locale ?? t("ui_unknown")],
    ui_searches_today: [t("ui_of", { part: search.today, whole: search.limit }), share(search.today, search.limit || 1, t("ui_searches_today"))],
  };
}

function show(id, { state, message, advice = [] }, facts) {
  const section = document.getElementById(id);
  Object.assign(section.querySelector(".state"), { className: `state ${state}`, textContent: t(`ui_state_${state}`) });
  const rows = Object.entries(facts).flatMap(([key, value]) => [element("dt", "", t(key)), element("dd", "", ...value)]);
  const notices = [message, ...advice].filter(Boolean).map((text) => element("p", "notice", text));
  patch(section.querySelector(".report"), [element("dl", "", ...rows), ...notices]);
}

async function refresh() {
  const status = await call("GET", "/api/status").catch(() => null);
  if (status) {
    show("model", status.model, modelFacts(status.model));
    show("search", status.search, searchFacts(status.search, status.locale));
    for (const id of SMALL_MODELS) show(id, status[id], download(status[id]));
  } else {
    for (const id of ["model", "search", ...SMALL_MODELS]) show(id, { state: "down", message: t("ui_offline") }, {});
  }
  setTimeout(refresh, POLL_MS);
}

refresh();
