// Says which parts Sowa is waiting for, until all are ready.

import { get } from "./api.js";
import { element, t } from "./dom.js";

const POLL_MS = 3000;
const banner = document.getElementById("waiting-for");
let timer = 0;

export async function showReadiness() {
  const status = await get("/api/status").catch(() => null);
  const parts = status ? [status.model, status.search, status.reranker] : [{ message: t("ui_offline") }];
  if (status?.model.message && !status.search.message) status.model.message += ` ${t("ui_meanwhile")}`;
  const messages = parts.map((part) => part.message).filter(Boolean);
  // Written only when it changes, or a screen reader would repeat it.
  if (banner.textContent !== messages.join("")) {
    banner.replaceChildren(...messages.map((message) => element("p", "notice", message)));
  }
  clearTimeout(timer);
  if (messages.length || status.reranker.state === "loading") timer = setTimeout(showReadiness, POLL_MS);
}
