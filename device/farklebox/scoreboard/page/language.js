// The box's language: its phrases, numbers and lists.
//
// `page` and `call` answer in the language of the moment, so nothing may keep what they return.
// Their English must be written out in the call, and not within another's, or translators would not get it.

import CATALOGUES from "./catalogues.js";
import { setText } from "./elements.js";

const MOST_NAMES = 4;

export let language = document.documentElement.lang;

// Returns whether that is a change. The HTML's own phrases follow at once, and the rest is up to the caller.
export function setLanguage(code) {
  const tag = code.replace("_", "-");
  if (tag === language || !CATALOGUES[tag]) return false;
  language = document.documentElement.lang = tag;
  for (const element of document.querySelectorAll("[data-phrase]")) setText(element, page(element.dataset.phrase));
  return true;
}

// Each takes the English, its plural if it has one, and the fields. The field `count` chooses the form.
export const page = (...phrase) => fill(CATALOGUES[language].page, phrase, number);
// A voice may stumble over the marks between thousands.
export const call = (...phrase) => fill(CATALOGUES[language].call, phrase, String);

function fill(translations, [english, ...rest], writeNumber) {
  const [plural, fields = {}] = typeof rest[0] === "string" ? rest : ["", ...rest];
  const forms = translations[english];
  let template = plural && fields.count !== 1 ? plural : english;
  if (forms) template = forms[plural ? pluralForm(fields.count) : 0];
  return template.replace(/\{(\w+)\}/g, (_, name) => (typeof fields[name] === "number" ? writeNumber(fields[name]) : fields[name]));
}

const pluralForm = (count) => CATALOGUES[language].plurals[count < 100 ? count : 100 + (count % 100)];

export const number = (points) => points.toLocaleString(language).replace("-", "−");
export const signed = (points) => (points < 0 ? number(points) : `+${number(points)}`);
export const capital = (text) => `${text[0].toUpperCase()}${text.slice(1)}`;

// Keeps a name that is written from right to left from reordering the sentence around it.
export const isolated = (name) => (/[\u0590-\u08ff\u200f\u202a-\u202e\u2066-\u2069]/.test(name) ? `\u2068${name}\u2069` : name);

export function list(items, most = MOST_NAMES) {
  const all = items.map(isolated);
  if (all.length > most) {
    const names = all.slice(0, most - 1).join(", ");
    // Translators: A list of players that is cut short, as in "Ann, Bob, Cy and 2 more".
    return page("{names} and {count} more", "{names} and {count} more", { names, count: all.length - most + 1 });
  }
  // The box's English is British, with no comma before "and".
  if (Intl.ListFormat) return new Intl.ListFormat(language === "en" ? "en-GB" : language).format(all);
  // Translators: The end of a list, as in "Ann, Bob and Cy", for a browser that is too old to know.
  return all.length > 1 ? page("{names} and {last}", { names: all.slice(0, -1).join(", "), last: all[all.length - 1] }) : all.join("");
}
