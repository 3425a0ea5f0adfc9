// Speaks through the browser's own speech, and never falls behind the game.

const LANGUAGE = document.documentElement.lang;
// A call waits this long for the one before it, and then cuts it short.
const LONGEST_WAIT = 2000;

export const canSpeak = "speechSynthesis" in window;

let speaking = null;
let waiting = "";
let timer = null;

// Only the newest call waits. An older one that has not begun is dropped.
export function say(text) {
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
  const voice = voiceOnTheDevice();
  waiting = "";
  utterance.lang = voice ? voice.lang : LANGUAGE;
  if (voice) utterance.voice = voice;
  utterance.onend = utterance.onerror = () => {
    speaking = null;
    next();
  };
  speechSynthesis.speak(utterance);
}

// Any other voice sends its text over the internet. A browser may list its voices late, so this asks each time.
function voiceOnTheDevice() {
  const local = speechSynthesis.getVoices().filter((voice) => voice.localService);
  const fluent = local.filter((voice) => voice.lang.startsWith(LANGUAGE));
  const isUsers = (voice) => voice.lang.replace("_", "-") === navigator.language;
  return fluent.find((voice) => voice.default) || fluent.find(isUsers) || fluent[0] || local[0];
}

// Chrome begins to list its voices only when it is first asked.
if (canSpeak) speechSynthesis.getVoices();
