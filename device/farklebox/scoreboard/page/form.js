// What the forms share: the box's code, sending, and the line that answers.

import { byId, setText } from "./elements.js";
import { FORM, sentence } from "./words.js";

const PATIENCE = 8000;

export function answer(text, refused = false) {
  setText(byId("answer"), text);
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
  if (!response.ok) answer(sentence((await response.json()).error), true);
  return response.ok;
}

// Keeps the button down for as long as `work` takes.
export async function whileBusy(work) {
  const button = document.querySelector("button");
  button.disabled = true;
  answer("");
  await work().catch(() => answer(FORM.unreachable, true));
  button.disabled = false;
}

// Takes the code from the end of the address, and returns whether it was there.
export function start(send) {
  byId("form").addEventListener("submit", (event) => {
    event.preventDefault();
    whileBusy(send);
  });
  const inAddress = location.pathname.replace(/^\/((names|wifi|backup)(\.html$|\/|$))?/, "");
  const isCode = /^\d{6}$/.test(inAddress);
  byId("code").value = inAddress.replace(/\D/g, "");
  byId("code-row").hidden = isCode;
  if (inAddress && !isCode) answer(FORM.mistyped, true);
  document.documentElement.setAttribute("data-started", "");
  return isCode;
}
