// The library's page.

import { call, reason, send } from "./api.js";
import { button, element, fromTemplate, patch, t } from "./dom.js";
import { onFiles } from "./files.js";

const POLL_MS = 2000;
const byId = (id) => document.getElementById(id);
let timer = 0;

function row(file) {
  const node = fromTemplate("file");
  node.firstChild.textContent = file.problem ?? file.note ?? file.name;
  if (!file.problem) node.firstChild.href = `/library/${file.id}`;
  Object.assign(node.lastChild, { hidden: !file.uploaded, ariaLabel: t("ui_delete_file", file) });
  node.lastChild.onclick = async () => {
    if (!confirm(`${t("ui_delete_file", file)}?`)) return;
    await call("DELETE", `/api/library/${file.id}`).catch(complain);
    refresh();
  };
  return node;
}

function complain(error) {
  byId("uploads").append(element("p", "notice error", reason(error)));
}

async function refresh() {
  const library = await call("GET", `/api/library?${new URLSearchParams({ q: byId("filter").value })}`).catch(() => null);
  clearTimeout(timer);
  timer = setTimeout(refresh, POLL_MS);
  if (!library) return;
  const { read, unreadable, waiting } = library;
  const counts = [t("ui_documents", { count: read }), unreadable && t("ui_unreadable", { count: unreadable }), waiting && t("ui_waiting", { count: waiting })];
  byId("counts").textContent = counts.filter(Boolean).join(" · ");
  Object.assign(byId("indexing"), { hidden: !waiting, max: read + unreadable + waiting || 1, value: read + unreadable });
  patch(byId("files"), library.files.map(row));
}

async function upload(file, ifTaken) {
  const note = byId("uploads").appendChild(element("p", "aside", t("ui_reading_file", file)));
  await send("/api/library", file, { if_taken: ifTaken }).catch((error) => (error.code === "name_taken" ? offerChoice(file, error) : complain(error)));
  note.remove();
  refresh();
}

function offerChoice(file, error) {
  const question = byId("uploads").appendChild(element("p", "notice", reason(error)));
  for (const [label, ifTaken] of [["ui_replace_file", "replace"], ["ui_keep_both", "keep_both"]]) {
    question.append(button("button", t(label), () => {
      question.remove();
      upload(file, ifTaken);
    }));
  }
}

onFiles(byId("pick"), async (files) => {
  byId("uploads").replaceChildren();
  for (const file of files) await upload(file, "refuse");
});
byId("filter").oninput = refresh;
refresh();
