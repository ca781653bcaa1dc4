// The page's language. Its own words come from words.py, and those of the games from the library.

const WORDS = await (await fetch("/words")).json();

function browserLanguage() {
  if (!/^(zh|cmn|yue)\b/i.test(navigator.language)) return "en";
  return new Intl.Locale(navigator.language).maximize().script === "Hant" ? "zh-Hant" : "zh";
}

export let lang = localStorage.lang ?? browserLanguage();

// The names of tables that a browser has kept may have no Traditional form.
export const say = (phrase) => phrase[lang] ?? phrase.zh;

export const word = (key, ...facts) => (key in WORDS ? say(WORDS[key]) : key).replaceAll("{}", () => facts.shift());

export const gameName = (name, title) => say(WORDS[name] ?? title);

export const listed = (items) => new Intl.ListFormat(lang).format(items);

export const when = (time) => new Date(time).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });

export function switchLanguage(chosen) {
  lang = localStorage.lang = chosen;
}

export function translatePage() {
  document.documentElement.lang = lang;
  document.title = word("room");
  Object.assign(document.getElementById("language"), { value: lang, ariaLabel: word("language") });
  for (const node of document.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
}
