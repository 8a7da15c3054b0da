// The server writes dates by its own calendar. This puts the reader's in their place.

const language = document.documentElement.lang;
// Such as en-GB on an English page, where the browser asks for that.
const locale = navigator.languages.find((each) => each.split("-")[0] === language) ?? language;
const format = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });

export function showDates() {
  // SVG has no `time` element.
  for (const node of document.querySelectorAll("time[datetime], [data-datetime]")) {
    const moment = node.getAttribute("datetime") ?? node.getAttribute("data-datetime") ?? "";
    node.textContent = format.format(new Date(moment));
  }
}

showDates();
