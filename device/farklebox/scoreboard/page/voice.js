// Speaks through the browser's own speech, and never falls behind the game.

import { language } from "./language.js";

// A call waits this long for the one before it, and then cuts it short.
const LONGEST_WAIT = 2000;

export const canSpeak = "speechSynthesis" in window;

let speaking = null;
let waiting = "";
let timer = null;

// Only the newest call waits. An older one that has not begun is dropped.
export function say(text) {
  if (!hasVoice()) return;
  waiting = text;
  if (!speaking) next();
  else if (timer === null) timer = setTimeout(next, LONGEST_WAIT);
}

export function hush() {
  waiting = "";
  next();
}

function next() {
  clearTimeout(timer);
  timer = null;
  if (speaking) {
    speaking.onend = speaking.onerror = null;
    speaking = null;
    speechSynthesis.cancel();
  }
  if (!waiting) return;
  const utterance = (speaking = new SpeechSynthesisUtterance(waiting));
  const voice = bestVoice();
  waiting = "";
  utterance.lang = voice ? tagOf(voice) : language;
  if (voice) utterance.voice = voice;
  utterance.onend = utterance.onerror = () => {
    speaking = null;
    next();
  };
  speechSynthesis.speak(utterance);
}

// A voice of another language would garble the calls, so without one of the box's there are none.
// A browser that lists no voices at all may still speak, and is left to choose.
export const hasVoice = () => Boolean(bestVoice()) || !speechSynthesis.getVoices().length;

const tagOf = (voice) => voice.lang.replace("_", "-");
const withoutRegion = (tag) => tag.split("-")[0];

// A voice that is not on the device sends its text over the internet, so it serves only where all are such.
// A browser may list its voices late, so this asks each time.
function bestVoice() {
  const all = speechSynthesis.getVoices();
  const local = all.filter((voice) => voice.localService);
  const fluent = (local.length ? local : all).filter((voice) => withoutRegion(tagOf(voice)) === withoutRegion(language));
  return fluent.find((voice) => voice.default) || fluent.find((voice) => tagOf(voice) === navigator.language) || fluent[0];
}

// Chrome begins to list its voices only when it is first asked.
if (canSpeak) speechSynthesis.getVoices();
