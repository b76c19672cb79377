// Files that go with the next question.

import { reason, send } from "./api.js";
import { button, element, t } from "./dom.js";
import { onFiles } from "./files.js";

const list = document.getElementById("attached");
const files = new Map(); // by their chip; null while one is being read

export const isReading = () => [...files.values()].includes(null);

export function takeAttachments() {
  const taken = [...files.values()];
  files.clear();
  list.replaceChildren();
  return taken;
}

async function attach(file) {
  const chip = list.appendChild(element("li", "chip", t("ui_reading_file", file)));
  const remove = button("tool", "×", () => {
    files.delete(chip);
    chip.remove();
  });
  remove.ariaLabel = t("ui_delete_file", file);
  files.set(chip, null);
  try {
    const read = await send("/api/attachments", file);
    files.set(chip, read);
    chip.replaceChildren(read.note ?? file.name, remove);
  } catch (error) {
    files.delete(chip);
    chip.classList.add("danger");
    chip.replaceChildren(reason(error), remove);
  }
}

onFiles(document.getElementById("attach"), (picked) => picked.forEach(attach));
