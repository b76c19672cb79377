// Off belongs to the chat. The server keeps and enforces it, and the chat's other tabs are told.

import { call } from "./api.js";
import { onSearchChange, options, setSearch } from "./composer.js";
import { element, t } from "./dom.js";

const page = document.getElementById("chat");
const tabs = new BroadcastChannel("off");
let saving = Promise.resolve();

export const isOff = () => options().search === "never";

// A question must not overtake the change of the toggle before it.
export const saved = () => saving;

export function showOff(off) {
  if (off !== isOff()) setSearch(off ? "never" : "auto");
}

onSearchChange(() => {
  const [id, off] = [page.dataset.id, isOff()];
  if (!id) return;
  tabs.postMessage({ id, off });
  const complain = () => document.getElementById("waiting-for").append(element("p", "notice", t("ui_off_failed")));
  saving = saving.then(() => call("PATCH", `/api/chats/${id}`, { off })).catch(complain);
});
tabs.onmessage = ({ data }) => data.id === page.dataset.id && showOff(data.off);
if (page.dataset.id) showOff("off" in page.dataset);
