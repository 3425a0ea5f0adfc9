// The form with which a phone fetches a backup.

import { byId } from "./elements.js";
import { answer, isGranted, post, start } from "./form.js";
import { page } from "./language.js";

// The box waits a minute for its press, and may need as long again to make the copy.
const PATIENCE = 130000;

// The box has no clock, so the date is the phone's.
function fileName() {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return `farklebox-${date.map((part) => String(part).padStart(2, "0")).join("-")}.db`;
}

async function send() {
  // Translators: SEND is the label that the panel shows over that button.
  answer(() => page("Now press ROLL on the box, which is labelled SEND."));
  const response = await post("/backup", {}, PATIENCE);
  if (!(await isGranted(response))) return;
  const link = byId("file");
  link.href = URL.createObjectURL(await response.blob());
  link.download = fileName();
  link.hidden = false;
  link.click();
  answer(() => page("The backup is {file}, in this phone’s downloads. Keep it safe.", { file: link.download }));
}

start(send);
