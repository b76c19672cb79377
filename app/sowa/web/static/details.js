// How one message was understood, what left the house for it, and where its time went.

import { amount, element, language, t } from "./dom.js";

function understood(intent) {
  const hasSources = ["web", "link", "files"].includes(intent.route);
  const hasKept = intent.kept_links.length || intent.kept_files.length;
  const lines = [
    t(`ui_route_${intent.route}`),
    intent.route !== "web" && intent.search === "yes" && t("ui_intent_also_web"),
    hasSources && t(`ui_form_${intent.form.replace("-", "_")}`),
    hasSources && intent.freshness !== "timeless" && t(`ui_freshness_${intent.freshness}`),
    hasSources && intent.place === "home" && t("ui_intent_local"),
    intent.continues && t("ui_intent_continues"),
    hasSources && hasKept && t("ui_intent_kept"),
    intent.personal && intent.search !== "no" && t("ui_intent_personal"),
    intent.language && t("ui_intent_language", { name: new Intl.DisplayNames(language, { type: "language" }).of(intent.language) }),
    t(`ui_decided_by_${intent.decided_by}`),
  ];
  return [element("h3", "", t("ui_understood")), element("ul", "", ...lines.filter(Boolean).map((line) => element("li", "", line)))];
}

function sent({ queries, pages }) {
  const phrases = queries.map(({ text, locale, time_range, withheld }) => {
    const limits = [locale, time_range && t(`ui_time_range_${time_range}`)].filter(Boolean);
    const kept = withheld.length ? ` ${t("ui_withheld", { words: withheld.join(", ") })}` : "";
    return element("li", "", element("q", "", text), " ", element("span", "locale", limits.join(" · ")), kept);
  });
  const addresses = pages.map(({ url, read }) => element("li", "", url, read ? "" : ` (${t("ui_not_read")})`));
  if (!phrases.length && !addresses.length) return [element("p", "", t("ui_nothing_sent"))];
  return [
    element("p", "", t("ui_phrases_sent", { count: phrases.length })),
    element("ul", "", ...phrases),
    element("p", "", t("ui_pages_asked", { count: addresses.length })),
    element("ul", "", ...addresses),
  ];
}

function times(timings) {
  const marks = Object.entries(timings).sort((a, b) => a[1] - b[1]);
  const steps = marks.map(([name, at], index) => [name, at - (marks[index - 1]?.[1] ?? 0)]);
  const rows = steps.filter(([name, seconds]) => seconds >= 0.005 || name === "done").map(([name, seconds]) => {
    const bar = element("span", "share");
    bar.style.width = `${(100 * seconds) / (timings.done || 1)}%`;
    return element("li", "", element("span", "", t(`ui_time_${name}`)), element("span", "", bar), amount(seconds, "second", 2));
  });
  return [element("h3", "", t("ui_time_spent", { time: amount(timings.done, "second") })), element("ul", "times", ...rows)];
}

export function details(record) {
  return [
    ...(record.intent ? understood(record.intent) : []),
    element("h3", "", t("ui_left_the_house")),
    ...sent(record),
    ...(record.timings?.done >= 0 ? times(record.timings) : []),
  ];
}
