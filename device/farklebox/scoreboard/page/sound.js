// The one button for sound and staying awake. A browser allows neither before a tap.

import { stayAwake } from "./awake.js";
import { callFor } from "./calls.js";
import { byId, setText } from "./elements.js";
import { canSpeak, hush, say } from "./voice.js";
import { SOUND } from "./words.js";

const button = byId("sound");
let isOn = false;

export function call(before, view) {
  const text = callFor(before, view);
  if (isOn && text) say(text);
}

setText(button, canSpeak ? SOUND.start : SOUND.onlyAwake);

button.addEventListener("click", () => {
  stayAwake();
  isOn = canSpeak && !isOn;
  // Safari speaks later only if the first words come within the tap.
  if (isOn) say(SOUND.hello);
  else hush();
  setText(button, isOn ? SOUND.mute : SOUND.unmute);
  button.classList.add("tapped");
  button.hidden = !canSpeak;
});
