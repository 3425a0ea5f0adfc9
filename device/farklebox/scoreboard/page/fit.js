// Shrinks whatever has too little room, so that nothing on the page is hidden or cut off.

import { byId } from "./elements.js";

const TALL = matchMedia("(max-aspect-ratio: 999/1000)");
// On a wide screen, what stands beside the stage may take this share of its height.
const BESIDE = 0.94;
// On a tall screen the lanes shrink this far to be seen at once. After that the page scrolls.
const SMALLEST_LANES = 0.6;
// A crowd whose names would be smaller than that in two columns gets one, and scrolls.
const MOST_UNSCROLLED = 8;
const SMALLEST_IN_ONE_COLUMN = 0.9;

export function fit() {
  const stage = byId("stage");
  stage.style.height = "";
  for (const element of document.querySelectorAll("#headline, #records bdi")) fitLongestWord(element);
  fitLanes();
  if (TALL.matches) stage.style.height = `${stage.offsetHeight + roomUnderTheScores()}px`;
  shrink(byId("scene"), stage.clientHeight);
  for (const id of ["history", "story"]) shrink(byId(id), TALL.matches ? Infinity : BESIDE * stage.clientHeight);
}

const excess = (element) => element.scrollWidth - element.clientWidth;

// A name is never broken over two lines.
function fitLongestWord(element) {
  element.style.setProperty("--fit", 1);
  if (excess(element) > 0) element.style.setProperty("--fit", (0.98 * element.clientWidth) / element.scrollWidth);
}

// The widest name sets the print of every lane. A tag matters least, and goes if it has no room.
function fitLanes() {
  const list = byId("scores");
  const share = (lane) => lane.clientWidth / (lane.clientWidth + 1.1 * excess(lane.querySelector(".name")));
  const byWidth = () => Math.min(1, ...[...list.children].map(share));
  list.style.setProperty("--fit", 1);
  list.classList.remove("one-column");
  list.classList.toggle("one-column", list.children.length > MOST_UNSCROLLED && byWidth() < SMALLEST_LANES);
  const smallest = list.classList.contains("one-column") ? SMALLEST_IN_ONE_COLUMN : SMALLEST_LANES;
  const byHeight = TALL.matches ? Math.max(1 + roomUnderTheScores() / list.offsetHeight, smallest) : 1;
  list.style.setProperty("--fit", Math.min(byHeight, byWidth()));
  const tags = [...list.querySelectorAll(".tag")];
  const isCut = tags.map((tag) => excess(tag) > 0);
  tags.forEach((tag, index) => tag.classList.toggle("cut", isCut[index]));
}

// On iOS `clientHeight` is the height between the toolbars, and it holds still while they slide away.
function roomUnderTheScores() {
  const margin = parseFloat(getComputedStyle(document.body).paddingBottom);
  return document.documentElement.clientHeight - (byId("scores").getBoundingClientRect().bottom + scrollY) - margin;
}

function shrink(element, room) {
  const scale = room / element.offsetHeight;
  element.style.transform = scale < 1 ? `scale(${scale})` : "";
}

addEventListener("resize", fit);
// A tap changes the label of the button in the header, and so perhaps its height.
addEventListener("click", fit);
