// The line to the box. It mends itself.

const RETRY = 1000;
const RETRY_WHEN_FULL = 10000;
const TRY_AGAIN_LATER = 1013;
const SWITCHED_OFF = 4000;
// The server speaks every four seconds. A pulled plug closes no socket, so only the silence tells of it.
const SILENCE = 10000;

// Calls `onView` with each new view, and `onAway` with "away", "full" or "off".
// A server that was switched off says so once, which holds until one answers again.
export function watch(onView, onAway, absence = "away") {
  const socket = new WebSocket(`ws://${location.host}/live`);
  let timer = setTimeout(giveUp, SILENCE);
  let last = null;

  function giveUp(event) {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    socket.close();
    const code = event && event.code;
    if (code === SWITCHED_OFF) absence = "off";
    const full = code === TRY_AGAIN_LATER;
    onAway(full ? "full" : absence);
    setTimeout(() => watch(onView, onAway, absence), full ? RETRY_WHEN_FULL : RETRY);
  }

  socket.onclose = giveUp;
  socket.onmessage = ({ data }) => {
    clearTimeout(timer);
    timer = setTimeout(giveUp, SILENCE);
    absence = "away";
    if (data === last) return;
    last = data;
    const view = JSON.parse(data);
    if (view) onView(view);
    else onAway(absence);
  };
}
