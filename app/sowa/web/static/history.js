// The list of chats, its search, and each chat's menu.

import { call, reason } from "./api.js";
import { button, element, fromTemplate, locale, t } from "./dom.js";

const list = document.getElementById("chats");
const find = document.getElementById("find");
const menu = document.getElementById("chat-menu");
const months = new Intl.DateTimeFormat(locale, { month: "long", year: "numeric" });
let latest = 0;

function group(chat) {
  const day = new Date(chat.updated_at);
  const days = Math.round((new Date().setHours(0, 0, 0, 0) - day.setHours(0, 0, 0, 0)) / 864e5);
  if (chat.pinned) return t("ui_pinned");
  if (days < 7) return t(days < 1 ? "ui_today" : days < 2 ? "ui_yesterday" : "ui_this_week");
  return months.format(day);
}

function row(chat) {
  const node = fromTemplate("chat-row");
  const link = Object.assign(node.firstChild, { href: `/c/${chat.id}`, textContent: chat.title, title: chat.title });
  if (link.pathname === location.pathname) link.ariaCurrent = "page";
  node.lastChild.onclick = () => openMenu(chat);
  return node;
}

export async function showChats(earlier = []) {
  const mine = ++latest;
  const query = new URLSearchParams({ q: find.value, offset: earlier.length });
  const page = await call("GET", `/api/chats?${query}`).catch(() => null);
  if (!page || mine !== latest) return;
  const chats = [...earlier, ...page.chats];
  const nodes = [];
  for (const chat of chats) {
    if (nodes.at(-2)?.textContent !== group(chat)) nodes.push(element("h2", "", group(chat)), element("ul", ""));
    nodes.at(-1).append(row(chat));
  }
  if (page.more) nodes.push(button("quiet", t("ui_more_chats"), () => showChats(chats)));
  if (!chats.length) nodes.push(element("p", "aside", t(page.total ? "ui_no_matches" : "ui_no_chats")));
  list.replaceChildren(...nodes);
}

async function act(action, chat, title) {
  const path = `/api/chats/${chat.id}`;
  const isOpen = location.pathname === `/c/${chat.id}`;
  if (action === "delete") {
    if (!confirm(t("ui_delete_chat", chat))) return;
    await call("DELETE", path);
    if (isOpen) location.replace("/");
  } else {
    const changed = await call("PATCH", path, action === "pin" ? { pinned: !chat.pinned } : { title });
    if (isOpen) document.title = `${changed.title} · Sowa`;
  }
  menu.close();
  await showChats();
  list.querySelector(`[href="/c/${chat.id}"]`)?.focus();
}

function openMenu(chat) {
  const form = menu.firstElementChild;
  const fault = form.querySelector(".error");
  fault.hidden = true;
  form.elements.title.value = chat.title;
  form.elements.pin.textContent = t(chat.pinned ? "ui_unpin" : "ui_pin");
  form.querySelector("a").href = `/api/chats/${chat.id}/markdown`;
  form.onsubmit = (event) => {
    event.preventDefault();
    act(event.submitter.value, chat, form.elements.title.value).catch((error) => {
      Object.assign(fault, { hidden: false, textContent: reason(error) });
    });
  };
  menu.showModal();
}

find.oninput = () => showChats();
menu.onclick = ({ target }) => (target === menu || target.closest(".close")) && menu.close();
