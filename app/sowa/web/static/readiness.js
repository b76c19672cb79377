// Says which parts Sowa is waiting for, until all are ready.

import { call } from "./api.js";
import { element, patch, t } from "./dom.js";

const POLL_MS = 3000;
let timer = 0;

export async function showReadiness() {
  const status = await call("GET", "/api/status").catch(() => null);
  const parts = status ? [status.model, status.search, status.encoder, status.reranker, status.extractor, status.entailment] : [{ message: t("ui_offline") }];
  if (status?.model.message && !status.search.message) status.model.message += ` ${t("ui_meanwhile")}`;
  const messages = parts.map((part) => part.message).filter(Boolean);
  const more = () => Object.assign(element("a", "", t("ui_see_status")), { href: "/status" });
  patch(document.getElementById("waiting-for"), messages.map((text) => element("p", "notice", text, " ", status ? more() : "")));
  clearTimeout(timer);
  if (messages.length || parts.some((part) => part.state === "loading")) timer = setTimeout(showReadiness, POLL_MS);
}
