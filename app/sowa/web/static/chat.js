// The chat page: the box, the toggle, and a turn for each question.

import { ask, get, Refusal } from "./api.js";
import { t } from "./dom.js";
import { homeTown } from "./home-town.js";
import { showReadiness } from "./readiness.js";
import { Turn } from "./turn.js";

const SHOWN_EVENTS = ["status", "query", "sources", "quote", "notice", "draft", "done", "error"];
const chat = document.getElementById("chat");
const composer = document.getElementById("composer");
const { question: box, search: mode, send, stop } = composer.elements;
let running = null;

function addTurn(question) {
  const turn = new Turn(question, () => answer(question));
  document.getElementById("turns").append(turn.node);
  chat.classList.remove("empty");
  box.placeholder = t("ui_follow_up");
  return turn;
}

function setRunning(controller) {
  running = controller;
  send.hidden = Boolean(controller);
  stop.hidden = !controller;
}

function remember(chatId, question) {
  if (chat.dataset.id) return;
  chat.dataset.id = chatId;
  history.replaceState(null, "", `/c/${chatId}`);
  document.title = `${question.slice(0, 80)} · Sowa`;
}

async function answer(question) {
  if (running) return;
  const turn = addTurn(question);
  if (turn.node.previousSibling) turn.node.scrollIntoView();
  setRunning(new AbortController());
  const body = {
    question,
    chat_id: chat.dataset.id || null,
    search: mode.value,
    timezone: Intl.DateTimeFormat().resolvedOptions().timeZone?.replace("Etc/Unknown", "UTC"),
    home_town: homeTown(),
  };
  try {
    for await (const [name, data] of ask(body, running.signal)) {
      if (name === "accepted") remember(data.chat_id, question);
      if (SHOWN_EVENTS.includes(name)) turn[name](data);
    }
    if (!turn.ended) turn.cutOff("ui_interrupted");
  } catch (error) {
    if (error.name === "AbortError") turn.cutOff("ui_stopped");
    else turn.error({ message: error instanceof Refusal ? error.message : t("ui_offline") });
  } finally {
    setRunning(null);
    showReadiness();
  }
}

function fitBox() {
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight}px`;
  // Not maxlength, which would cut a pasted text short without a word.
  const limit = Number(composer.dataset.limit);
  box.setCustomValidity([...box.value].length > limit ? t("too_long", { limit }) : "");
}

function showMode() {
  document.getElementById("mode-hint").textContent = t(`ui_${mode.value}_hint`);
  localStorage.setItem("search", mode.value);
}

async function restore() {
  for (const stored of (await get(`/api/chats/${chat.dataset.id}`)).turns) addTurn(stored.question).restore(stored);
  chat.querySelector(".turn + .turn:last-child")?.scrollIntoView();
}

composer.onsubmit = (event) => {
  event.preventDefault();
  if (running || !box.value.trim()) return;
  answer(box.value.trim());
  box.value = "";
  fitBox();
};
box.onkeydown = (event) => {
  if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
  event.preventDefault();
  composer.requestSubmit();
};
box.oninput = fitBox;
composer.onchange = showMode;
stop.onclick = () => running?.abort();

// Off must outlast a reload, or the next question would go out unasked.
mode.value = localStorage.getItem("search") ?? "auto";
showMode();
showReadiness();
if (chat.dataset.id) restore();
