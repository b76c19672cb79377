// Talking to the server.

import { t } from "./dom.js";

// The server sends a heartbeat every second, so a longer silence is a lost network.
const SILENCE_MS = 12_000;

export class Refusal extends Error {}

export function reason(error) {
  return error instanceof Refusal ? error.message : t("ui_offline");
}

async function request(method, path, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const payload = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(path, { method, headers, body: payload, signal });
  if (!response.ok) {
    const { code, message } = (await response.json()).error;
    throw Object.assign(new Refusal(message), { code });
  }
  return response;
}

export async function call(method, path, body) {
  const response = await request(method, path, body);
  return response.status === 204 ? null : response.json();
}

export function send(path, file, options = {}) {
  return call("POST", `${path}?${new URLSearchParams({ name: file.name, ...options })}`, file);
}

// Yields [name, data] for each server-sent event.
export async function* stream(method, path, body) {
  const hangUp = new AbortController();
  const response = await request(method, path, body, hangUp.signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const timer = setTimeout(() => hangUp.abort(), SILENCE_MS);
    const chunk = await reader.read().finally(() => clearTimeout(timer));
    if (chunk.done) return;
    const messages = (rest + chunk.value).split("\n\n");
    rest = messages.pop();
    for (const message of messages) {
      const event = /^event: (\w+)\ndata: (.*)$/s.exec(message);
      if (event) yield [event[1], JSON.parse(event[2])];
    }
  }
}
