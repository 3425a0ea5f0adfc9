// What the forms share: the box's code and language, sending, and the line that answers.

import { watch } from "./connection.js";
import { byId, setText } from "./elements.js";
import { capital, page, setLanguage } from "./language.js";

const PATIENCE = 8000;
const BOX_IS_AWAY = 503;

export const NO_ANSWER = () => "";
let answerWords = NO_ANSWER;

// `words` is a function, so that the answer can be given again in another language.
export function answer(words, refused = false) {
  answerWords = words;
  setText(byId("answer"), words());
  byId("answer").classList.toggle("refused", refused);
}

// Sends `fields` with the code. The promise is broken if the box cannot be reached.
export function post(path, fields = {}, patience = PATIENCE) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), patience);
  return fetch(path, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(Object.assign({ code: byId("code").value }, fields)),
    signal: giveUp.signal,
  }).then((response) => {
    clearTimeout(timer);
    return response;
  });
}

// Returns whether the box granted the request, and shows its reason if it did not.
export async function isGranted(response) {
  // A code that has lapsed can be typed over, so that the rest need not be typed again.
  if (response.status === 403) byId("code-row").hidden = false;
  if (response.status === BOX_IS_AWAY) answer(() => page("The box is not answering. Check that it is on."), true);
  else if (!response.ok) showRefusal(await response.json());
  return response.ok;
}

function showRefusal({ phrase, error }) {
  answer(() => `${capital(phrase ? page(...phrase) : error)}.`, true);
}

// Keeps the button down for as long as `work` takes.
export async function whileBusy(work) {
  const button = document.querySelector("button");
  button.disabled = true;
  answer(NO_ANSWER);
  await work().catch(() => answer(() => page("The box cannot be reached. Check that this phone is on the same Wi-Fi."), true));
  button.disabled = false;
}

// Takes the code from the end of the address, and returns whether it was there.
// `showWords` writes the form's own words, now and in each new language. `onView` gets null while the box is away.
export function start(send, { showWords = () => {}, onView = () => {} } = {}) {
  function showAllWords() {
    document.title = `${document.querySelector("h1").textContent} · Farkle`;
    setText(byId("answer"), answerWords());
    showWords();
  }

  function follow(view) {
    if (setLanguage(view.language)) showAllWords();
    onView(view);
  }

  showAllWords();
  watch(follow, () => onView(null));
  byId("form").addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(send);
  });
  const inAddress = location.pathname.replace(/^\/((names|wifi|backup)(\/|$))?/, "");
  const isCode = /^\d{6}$/.test(inAddress);
  byId("code").value = inAddress.replace(/\D/g, "");
  byId("code-row").hidden = isCode;
  if (inAddress && !isCode) answer(() => page("A code has six digits. Check the one above against the box."), true);
  document.documentElement.setAttribute("data-started", "");
  return isCode;
}
