// What every page has: the list of chats and the keys that reach it.

import { showChats } from "./history.js";

const side = document.getElementById("side");

document.addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const key = event.key.toLowerCase();
  if (key === "k" && !event.shiftKey) {
    event.preventDefault();
    if (!side.offsetWidth) side.showPopover();
    document.getElementById("find").select();
  } else if (key === "o" && event.shiftKey) {
    event.preventDefault();
    location.assign("/");
  }
});

showChats();
