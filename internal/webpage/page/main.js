// Loads the game, and offers it the page as hearthgridPage, which calls_js.go calls.

import { adaptCanvas } from "./canvas.js";
import { askForText, offerText } from "./clipboard.js";
import { keepToken, takeToken } from "./token.js";

const element = (id) => document.getElementById(id);

// Covers the game with a message, and with one of the cover's controls.
function show(message, control) {
  element("cover").hidden = false;
  element("message").textContent = message;
  for (const id of ["progress", "token-form", "reload"]) {
    element(id).hidden = id !== control;
  }
}

function showWaiting(message) {
  show(message, "progress");
  element("progress").removeAttribute("value");
}

const page = {
  serverURL: new URL(".", location.href).href,
  token: takeToken(),
  askForText,
  offerText,

  // Resolves once page.token is what the player has typed.
  askForToken(why) {
    show(why, "token-form");
    element("token").focus();
    return new Promise((resolve) => {
      element("token-form").onsubmit = (event) => {
        event.preventDefault();
        page.token = keepToken(element("token").value.trim());
        event.target.reset();
        showWaiting("Joining the town…");
        resolve();
      };
    });
  },

  showGame() {
    element("cover").hidden = true;
  },

  showFailure(message) {
    show(message, "reload");
  },

  downloadPicture(name, png) {
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([png], { type: "image/png" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  },
};

// Returns why the game cannot run in this browser, or "". It is asked before the long download.
function whyUnsupported() {
  if (!globalThis.WebAssembly) {
    return "The game needs WebAssembly, which this browser lacks or has switched off.";
  }
  if (!document.createElement("canvas").getContext("webgl2")) {
    return "The game needs WebGL 2, which this browser lacks or has switched off. " +
      "Switch on graphics acceleration in its settings, or try another browser.";
  }
  return "";
}

// The browser compiles one copy of the download as it arrives, while the other is counted.
async function download(imports) {
  show("Loading the game…", "progress");
  element("progress").value = 0;
  const response = await fetch("hearthgrid.wasm");
  if (!response.ok) {
    throw new Error(`the server answered ${response.status}`);
  }
  const [, { instance }] = await Promise.all([showProgress(response.clone()), WebAssembly.instantiateStreaming(response, imports)]);
  return instance;
}

async function showProgress(response) {
  const bar = element("progress");
  const reader = response.body.getReader();
  bar.max = Number(response.headers.get("X-Uncompressed-Length"));
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    bar.value += piece.value.length;
  }
}

async function run() {
  const go = new Go();
  const instance = await download(go.importObject);
  showWaiting("Joining the town…");
  // The game explains its own failures, and then ends normally. Any other end is a panic.
  go.exit = (code) => {
    if (code !== 0) {
      page.showFailure("The game has stopped, and the browser's console says why. The town is safe on the server.");
    }
  };
  adaptCanvas();
  await go.run(instance);
}

globalThis.hearthgridPage = page;
element("reload").onclick = () => location.reload();
const unsupported = whyUnsupported();
if (unsupported) {
  page.showFailure(unsupported);
} else {
  run().catch((error) => page.showFailure(`The game could not be loaded: ${error.message}`));
}
