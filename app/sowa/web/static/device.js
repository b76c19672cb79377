// Has this device write an answer, and hands its words to the server, which checks and stores them.

import { call } from "./api.js";

const SEND_MS = 250;
const ALIVE_MS = 20_000;
let frame = null;

function openFrame() {
  const node = Object.assign(document.createElement("iframe"), { src: "/device/", hidden: true });
  document.body.append(node);
  return new Promise((resolve) => (node.onload = () => resolve(node.contentWindow)));
}

export async function write(turn, prompt) {
  const { port1: port, port2 } = new MessageChannel();
  let unsent = { text: "" };
  port.onmessage = ({ data }) => (unsent = { ...unsent, ...data, text: unsent.text + (data.text ?? "") });
  (await (frame ??= openFrame())).postMessage(prompt, location.origin, [port2]);
  try {
    for (let sentAt = Date.now(), words = {}; !(turn.ended || words.done || words.failed); ) {
      await new Promise((resolve) => setTimeout(resolve, SEND_MS));
      [words, unsent] = [unsent, { text: "" }];
      if (!words.text && !words.done && !words.failed && Date.now() - sentAt < ALIVE_MS) continue;
      await call("POST", `${turn.path}/words`, words);
      sentAt = Date.now();
    }
  } catch {
    // The answer has ended or cannot be reached, and its own stream says so.
  }
  port.postMessage("stop");
}
