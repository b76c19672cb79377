// The settings page.

import { call, reason } from "./api.js";
import { t } from "./dom.js";
import { showChats } from "./history.js";

const { browser, blocked, archive } = document.forms;

async function report(form, work) {
  const output = form.querySelector("output");
  try {
    Object.assign(output, { value: await work(), className: "" });
  } catch (error) {
    Object.assign(output, { value: reason(error), className: "notice error" });
  }
}

// Cookies, so that the server draws the page right at once.
for (const name of ["language", "theme"]) {
  browser.elements[name].onchange = ({ target }) => {
    document.cookie = `${name}=${target.value}; path=/; max-age=31536000; samesite=lax`;
    location.reload();
  };
}
browser.elements.town.value = localStorage.getItem("home_town") ?? "";
browser.elements.town.oninput = ({ target }) => localStorage.setItem("home_town", target.value.trim());
browser.onsubmit = (event) => event.preventDefault();

blocked.onsubmit = (event) => {
  event.preventDefault();
  report(blocked, async () => {
    const { sites } = await call("PUT", "/api/blocked-sites", { sites: [blocked.elements.sites.value] });
    blocked.elements.sites.value = sites.join("\n");
    return t("ui_sites_blocked", { count: sites.length });
  });
};

archive.elements.file.onchange = ({ target }) =>
  report(archive, async () => {
    const { added, known } = await call("POST", "/api/archive", target.files[0]).finally(() => archive.reset());
    showChats();
    return `${t("ui_imported", { count: added })} ${known ? t("ui_known", { count: known }) : ""}`;
  });

archive.elements.erase.onclick = () =>
  report(archive, async () => {
    const { total } = await call("GET", "/api/chats");
    if (!confirm(t("ui_delete_all", { count: total }))) return "";
    await call("DELETE", "/api/chats");
    showChats();
    return t("ui_deleted");
  });
