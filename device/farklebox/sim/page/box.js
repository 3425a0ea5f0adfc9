// Shows the panel, in pixels and in words.

import { connectButtons } from "./buttons.js";
import { sound } from "./piezo.js";
import { listen } from "./stream.js";

const YELLOW = [255, 214, 64], BLUE = [150, 222, 255], YELLOW_ROWS = 16;

const panel = document.getElementById("panel");
const screen = document.getElementById("words");
const status = document.getElementById("status");
const scoreboardLink = document.getElementById("scoreboard");
const buttons = document.querySelectorAll(".buttons button");
const holds = document.querySelectorAll("[data-holds]");
// The simulator sends the page's own words with each frame. The last are kept for when it has stopped.
let lastWords = null;

function draw({ picture, contrast }) {
  const bytes = atob(picture);
  const image = new ImageData(panel.width, panel.height);
  for (let pixel = 0; pixel < panel.width * panel.height; pixel++) {
    if (bytes.charCodeAt(pixel >> 3) & (0x80 >> (pixel & 7))) {
      image.data.set([...(pixel < YELLOW_ROWS * panel.width ? YELLOW : BLUE), 255], pixel * 4);
    }
  }
  panel.getContext("2d").putImageData(image, 0, 0);
  // Contrast is in step with the brightness setting. The root is for the eye, which is not linear.
  panel.style.opacity = 0.25 + 0.75 * Math.sqrt(contrast / 255);
}

// Equal text is left alone, or a screen reader would say it again with every frame.
function say(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

function describe({ text, labels, lit, language, words }) {
  lastWords = words;
  document.documentElement.lang = language.replace("_", "-");
  buttons.forEach((button, index) => button.setAttribute("aria-label", words.labelled[index]));
  holds.forEach((button, index) => say(button, words.holds[index]));
  screen.setAttribute("aria-label", words.screen);
  say(screen, [text, ...words.labelled.filter((_, index) => labels[index]).map((name) => `${name}.`)].join(" "));
  say(status, lit ? "" : words.dark);
  say(scoreboardLink, words.scoreboard);
}

function describeStop(words) {
  buttons.forEach((button, index) => button.setAttribute("aria-label", words.buttons[index]));
  say(screen, "");
  say(status, words.stopped);
}

listen((news) => {
  if (news.page) {
    connectButtons(news.page);
    scoreboardLink.hidden = !news.scoreboard;
    scoreboardLink.href = news.scoreboard ?? "";
  } else if (news.stopped) {
    connectButtons(null);
    sound([0, 0]);
    panel.getContext("2d").clearRect(0, 0, panel.width, panel.height);
    if (lastWords) describeStop(lastWords);
  } else {
    draw(news);
    describe(news);
    for (const [time, hertz] of news.tones) sound([time, document.hidden ? 0 : hertz]);
  }
});
