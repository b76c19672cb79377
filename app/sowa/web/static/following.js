// Feeds an answer's events to its turn, and finds the answer again when the connection breaks.

import { call, reason, Refusal, stream } from "./api.js";

const RETRY_MS = 1000;

export async function follow(turn, events) {
  while (!turn.ended) {
    try {
      for await (const [name, data] of events ?? reattach(turn)) turn.on(name, data);
      if (!turn.id) throw new Error("cut off before it was accepted");
    } catch (error) {
      if (!turn.id || (!events && error instanceof Refusal)) turn.on("error", { message: reason(error) });
    }
    events = null;
    if (turn.ended) return;
    turn.on("status", { stage: "reconnecting" });
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function* reattach(turn) {
  const { turns } = await call("GET", `/api/chats/${turn.chatId}`);
  turn.restore(turn.chatId, turns.find(({ id }) => id === turn.id));
  if (turn.ended) return;
  try {
    yield* stream("GET", `${turn.path}/events`);
  } catch {
    // It may have ended just now; the next round finds out.
  }
}
