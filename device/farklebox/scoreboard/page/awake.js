// Keeps the screen from sleeping. It must be started by a tap.
//
// Screen Wake Lock needs HTTPS, which the box lacks. Browsers also stay awake for a video, if it has a sound
// track, is not muted and does not loop. So a black and silent one is played, and wound back before it ends.
// awake.webm is made as awake.mp4 is:
//   ffmpeg -f lavfi -i color=black:16x16:r=1 -f lavfi -i anullsrc=r=8000:cl=mono -t 10 awake.mp4

import { byId } from "./elements.js";

const video = byId("awake");
let isWanted = false;

export function stayAwake() {
  isWanted = true;
  if (navigator.wakeLock) navigator.wakeLock.request("screen").catch(playVideo);
  else playVideo();
}

function playVideo() {
  // A browser that refuses leaves the screen to its own settings, and the page goes on.
  video.play().catch(() => {});
}

video.addEventListener("timeupdate", () => {
  if (video.currentTime > video.duration / 2) video.currentTime = 0;
});

// A page that has been out of sight has lost its lock, or had its video paused.
document.addEventListener("visibilitychange", () => {
  if (isWanted && !document.hidden) stayAwake();
});
