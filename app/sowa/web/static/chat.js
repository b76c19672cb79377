// The chat page: which turns are shown, and asking.

import { call, stream } from "./api.js";
import { isReading, takeAttachments } from "./attachments.js";
import { box, connect, options, showRunning } from "./composer.js";
import { language, t } from "./dom.js";
import { follow } from "./following.js";
import { showChats } from "./history.js";
import { isOff, saved, showOff } from "./off.js";
import { forgetPastes, pastedIn } from "./pasting.js";
import { showReadiness } from "./readiness.js";
import { Turn } from "./turn.js";

const page = document.getElementById("chat");
const list = document.getElementById("turns");
const temporary = "temporary" in page.dataset;
const turns = []; // every version, oldest first
let shown = [];

const running = () => turns.filter((turn) => !turn.ended);
const isBusy = () => running().some((turn) => !turn.onlyAwaitsApproval);
const stop = () => running().forEach((turn) => turn.stop());

// The turns that lead to this one, and the newest that follow it.
function show(turn) {
  shown = [];
  for (let earlier = turn; earlier; earlier = earlier.parent) shown.unshift(earlier);
  for (let later; (later = turns.findLast(({ parent }) => parent === shown.at(-1))); ) shown.push(later);
  [...list.children].filter((node) => !shown.some((each) => each.node === node)).forEach((node) => node.remove());
  list.append(...shown.slice(list.children.length).map((each) => each.node));
  for (const each of shown) each.versions(turns.filter(({ parent }) => parent === each.parent));
  page.classList.remove("empty");
  box.placeholder = t("ui_follow_up");
  showRunning(isBusy());
}

function add(fields) {
  turns.push(new Turn(fields, { again, show, accepted, followUp, hasDocuments, changed: () => showRunning(isBusy()) }));
  return turns.at(-1);
}

const hasDocuments = () => "documents" in page.dataset || turns.some((turn) => Object.keys(turn.attachments).length);

function accepted(turn, off) {
  if (off) showOff(true); // it was set on another device
  if (!page.dataset.id) {
    page.dataset.id = turn.chatId;
    history.replaceState(null, "", `/c/${turn.chatId}`);
    if (!temporary) document.title = `${turn.question.slice(0, 80)} · Sowa`;
  }
  if (temporary) document.getElementById("end-chat").hidden = false;
  else showChats();
}

async function watch(turn, events) {
  await follow(turn, events);
  showRunning(isBusy());
  showReadiness();
}

function ask(fields, replaced) {
  const { question, options: chosen, parent, attachments } = fields;
  chosen.pasted = pastedIn(question, replaced?.options.pasted);
  stop();
  // One that the server refused has no place in the chat.
  for (const refused of turns.filter((turn) => turn.ended && !turn.id)) turns.splice(turns.indexOf(refused), 1);
  const turn = add(fields);
  show(turn);
  if (parent) turn.node.scrollIntoView();
  const body = {
    question,
    ...chosen,
    ...(replaced?.id ? { replaces: replaced.id } : { after: parent?.id }),
    chat_id: page.dataset.id || null,
    temporary,
    off: isOff(),
    detach: chosen.writer !== "device", // nobody else could write it
    approval: true,
    attachments: Object.keys(attachments),
    language,
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone?.replace("Etc/Unknown", "UTC"),
    home_town: localStorage.getItem("home_town") ?? "",
  };
  saved().then(() => watch(turn, stream("POST", "/api/ask", body)));
}

function followUp(question) {
  if (isBusy() || isReading()) return false;
  const attachments = Object.fromEntries(takeAttachments().map(({ id, name }) => [id, name]));
  ask({ question, options: options(), parent: shown.findLast((turn) => turn.id), attachments });
  forgetPastes();
  return true;
}

// Another version of a turn.
function again(turn, { question = turn.question, ...changes } = {}) {
  const kept = turn.id && question === turn.question ? turn.options : options();
  const off = isOff() ? { search: "never" } : {};
  ask({ question, options: { ...kept, ...changes, ...off }, parent: turn.parent, attachments: turn.attachments }, turn);
  turns.at(-1).focus();
}

async function restore(chatId) {
  for (const stored of (await call("GET", `/api/chats/${chatId}`)).turns) {
    const { question, options, attachments } = stored;
    const turn = add({ question, options, attachments, parent: turns.find(({ id }) => id === stored.parent_id) });
    turn.restore(chatId, stored);
    if (!turn.ended) watch(turn, stream("GET", `${turn.path}/events`));
  }
  if (!turns.length) return;
  // A chat from before Off was stored with it, or one that a program asked with Off.
  if (turns.at(-1).options.search === "never") showOff(true);
  show(turns.at(-1));
  if (temporary) accepted(turns[0]);
  if (shown.length > 1) shown.at(-1).node.scrollIntoView();
}

document.addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || document.querySelector("dialog[open]")) return;
  if (event.key === "Escape" && !event.target.closest("#side")) stop();
  else if (event.key === "/" && !event.target.matches("input, textarea, select")) box.focus();
  else if (event.key === "ArrowUp" && event.target === box && !box.value) shown.at(-1)?.editQuestion();
  else return;
  event.preventDefault();
});

document.getElementById("end-chat")?.addEventListener("click", async () => {
  await call("DELETE", `/api/chats/${page.dataset.id}`);
  location.replace("/");
});

connect({ ask: followUp, stop });
showReadiness();
if (page.dataset.id) restore(page.dataset.id);
else if (box.value) {
  history.replaceState(null, "", temporary ? "/?temporary" : "/"); // or a reload would ask again
  if ("atOnce" in page.dataset) box.form.requestSubmit();
}
