// The town for local questions. It is kept in this browser only.

import { fromTemplate, t } from "./dom.js";

const line = document.getElementById("town");

export function homeTown() {
  return localStorage.getItem("home_town") ?? "";
}

export function townForm(askAgain) {
  const form = fromTemplate("town-form");
  form.onsubmit = (event) => {
    event.preventDefault();
    localStorage.setItem("home_town", form.elements.town.value.trim());
    form.remove();
    askAgain();
  };
  return form;
}

line.hidden = !homeTown();
line.querySelector("span").textContent = t("ui_town_used", { town: homeTown() });
line.querySelector("button").onclick = () => {
  localStorage.removeItem("home_town");
  line.hidden = true;
};
