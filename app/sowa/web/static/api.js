// Talking to the server.

export class Refusal extends Error {}

async function call(path, options) {
  const response = await fetch(path, options);
  if (!response.ok) throw new Refusal((await response.json()).error.message);
  return response;
}

export async function get(path) {
  return (await call(path)).json();
}

// Yields [name, data] for each server-sent event.
export async function* ask(body, signal) {
  const headers = { "Content-Type": "application/json" };
  const response = await call("/api/ask", { method: "POST", headers, body: JSON.stringify(body), signal });
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const messages = (rest + chunk.value).split("\n\n");
    rest = messages.pop();
    for (const message of messages) {
      const event = /^event: (\w+)\ndata: (.*)$/s.exec(message);
      if (event) yield [event[1], JSON.parse(event[2])];
    }
  }
}
