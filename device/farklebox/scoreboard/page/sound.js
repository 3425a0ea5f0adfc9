// The one button for sound and staying awake. A browser allows neither before a tap.

import { stayAwake } from "./awake.js";
import { callFor } from "./calls.js";
import { byId, setText } from "./elements.js";
import { call, page } from "./language.js";
import { canSpeak, hasVoice, hush, say } from "./voice.js";

const button = byId("sound");
let isOn = false;

export function callAloud(before, view) {
  const text = callFor(before, view);
  if (isOn && text) say(text);
  showLabel();
}

function showLabel() {
  setText(button, label());
}

function label() {
  // Translators: A button that keeps the screen from sleeping.
  if (!canSpeak) return page("Stay awake");
  // Translators: A button that starts the spoken calls, and keeps the screen from sleeping.
  if (!button.classList.contains("tapped")) return page("Sound and stay awake");
  if (!isOn) return page("Sound on");
  // Translators: On the button for sound, if the device cannot speak this language.
  return !hasVoice() ? page("No voice for this language") : page("Mute");
}

button.addEventListener("click", () => {
  stayAwake();
  isOn = canSpeak && !isOn;
  // Safari speaks later only if the first words come within the tap.
  if (isOn) say(call("Sound is on."));
  else hush();
  button.classList.add("tapped");
  button.hidden = !canSpeak;
  showLabel();
});

showLabel();
