// The form on which a phone tells the box its home's Wi-Fi.

import { byId, setText } from "./elements.js";
import { answer, isGranted, post, start, whileBusy } from "./form.js";
import { isolated, page } from "./language.js";

const RETRY = 1500;
const BUSY = 409;
const NOT_ASKED = 403;

const NOT_JOINED = {
  wrong_password: (network) => page("That is not the password of {network}. Check its capitals and spaces, and send it again.", { network }),
  not_found: (network) => page("The box cannot find {network}. Move it nearer to the router. Most Pis need a network on 2.4 GHz.", { network }),
  cannot_write: (network) => page("The box cannot remember {network}, because its card is full or cannot be written.", { network }),
  failed: (network) => page("The box has not joined {network}. Send it again, and press ROLL on the box.", { network }),
};

const list = byId("network");
let nearby = null;
const chosen = () => nearby[list.selectedIndex];

function showFields() {
  byId("name-row").hidden = Boolean(chosen());
  byId("password-row").hidden = Boolean(chosen()) && chosen().security === "open";
}

function showWords() {
  if (!nearby) return;
  nearby.forEach(({ name }, index) => {
    const option = list.options[index];
    setText(option, option.disabled ? page("{network} (the box cannot join this kind)", { network: isolated(name) }) : name);
  });
  // Translators: The last choice in the list of networks.
  setText(list.lastElementChild, page("Another, or a hidden one…"));
}

async function listNetworks() {
  const response = await post("/networks");
  if (!(await isGranted(response))) return;
  ({ nearby } = await response.json());
  for (const { security } of nearby) list.appendChild(new Option()).disabled = security === "unsupported";
  list.append(new Option());
  showWords();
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
    if (response && response.status === NOT_ASKED) return answer(() => page("The box is no longer asking for a network. Its panel says whether it has joined."));
    if (response && response.ok) {
      const words = NOT_JOINED[(await response.json()).trouble] || NOT_JOINED.failed;
      return answer(() => words(network), true);
    }
    if (!response || response.status !== BUSY) {
      answer(() => page("The box is trying {network}, and its panel will say how that went. If it has joined, put this phone on that Wi-Fi too. If not, join the box’s own Wi-Fi again.", { network }));
    }
  }
}

async function send() {
  if (!nearby) return listNetworks();
  const network = chosen() ? chosen().name : byId("name").value;
  const password = byId("password-row").hidden ? "" : byId("password").value;
  if (chosen() && !byId("password-row").hidden && !password) return answer(() => page("This network needs its password. It is often printed on the router."), true);
  if (!(await isGranted(await post("/wifi", { network, password })))) return;
  // Translators: JOIN is the label that the panel shows over that button.
  answer(() => page("Now press ROLL on the box, which is labelled JOIN."));
  await follow(isolated(network));
}

list.addEventListener("change", showFields);
if (start(send, { showWords })) whileBusy(listNetworks);
