// What came from the clipboard. The server keeps such passages out of searches.

const MOST = 100;
const pastes = [];

for (const [name, source] of [["paste", "clipboardData"], ["drop", "dataTransfer"]]) {
  document.addEventListener(name, (event) => pastes.push(event[source].getData("text/plain")));
}

export function forgetPastes() {
  pastes.length = 0;
}

// Of each paste, only the lines that are in the question: it may have been edited since.
export function pastedIn(question, earlier = []) {
  const lines = (text) => text.split(/[\r\n]+/).map((line) => line.trim());
  const kept = (text) => lines(text).filter((line) => line && question.includes(line)).join("\n");
  return [...new Set([...earlier, ...pastes].map(kept))].filter(Boolean).slice(-MOST);
}
