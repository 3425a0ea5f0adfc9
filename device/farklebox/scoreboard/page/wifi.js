// The form on which a phone tells the box its home's Wi-Fi.

import { byId } from "./elements.js";
import { answer, isGranted, post, start, whileBusy } from "./form.js";
import { WIFI } from "./words.js";

const RETRY = 1500;
const BUSY = 409;
const NOT_ASKED = 403;

const list = byId("network");
let nearby = null;
const chosen = () => nearby[list.selectedIndex];

function showFields() {
  byId("name-row").hidden = Boolean(chosen());
  byId("password-row").hidden = Boolean(chosen()) && chosen().security === "open";
}

async function listNetworks() {
  const response = await post("/networks");
  if (!(await isGranted(response))) return;
  ({ nearby } = await response.json());
  for (const { name, security } of nearby) {
    const canJoin = security !== "unsupported";
    list.appendChild(new Option(canJoin ? name : WIFI.unsupported(name))).disabled = !canJoin;
  }
  list.append(new Option(WIFI.other));
  list.selectedIndex = [...list.options].findIndex((option) => !option.disabled);
  byId("choices").hidden = false;
  byId("code-row").hidden = true;
  showFields();
}

// While the box tries the network it has no Wi-Fi of its own. It answers here again only if that failed.
async function follow(network) {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, RETRY));
    const response = await post("/networks").catch(() => null);
    if (response && response.status === NOT_ASKED) return answer(WIFI.seeTheBox);
    if (response && response.ok) return answer(WIFI.failed(network, (await response.json()).trouble), true);
    if (!response || response.status !== BUSY) answer(WIFI.trying(network));
  }
}

async function send() {
  if (!nearby) return listNetworks();
  const network = chosen() ? chosen().name : byId("name").value;
  const password = byId("password-row").hidden ? "" : byId("password").value;
  if (chosen() && !byId("password-row").hidden && !password) return answer(WIFI.noPassword, true);
  if (!(await isGranted(await post("/wifi", { network, password })))) return;
  answer(WIFI.shown);
  await follow(network);
}

list.addEventListener("change", showFields);
if (start(send)) whileBusy(listNetworks);
