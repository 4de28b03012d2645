// Text goes to and from the clipboard through a box that the player sees. navigator.clipboard would not
// do, as a page from another machine has it only over HTTPS.

const dialog = document.getElementById("clipboard");
const box = document.getElementById("clipboard-text");
const copyButton = document.getElementById("clipboard-copy");

// Opens the dialog, and resolves to what it is closed with, or "" if it is cancelled.
function open(prompt, text) {
  document.getElementById("clipboard-prompt").textContent = prompt;
  box.value = text;
  box.readOnly = text !== "";
  copyButton.hidden = !box.readOnly;
  dialog.returnValue = "";
  dialog.showModal();
  box.select();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      document.querySelector("canvas").focus();
      resolve(dialog.returnValue);
    };
  });
}

// Resolves to the text that the player pastes, or "".
export function askForText() {
  return open("Paste the blueprint's text here.", "");
}

// Resolves to whether the player has copied the text.
export async function offerText(text) {
  return (await open("Copy the blueprint's text, to paste into a message.", text)) !== "";
}

box.oninput = (event) => {
  if (event.inputType !== "insertText" || event.data?.length > 1) { // A stray key is not a paste.
    dialog.close(box.value);
  }
};
box.oncopy = (event) => {
  if (box.readOnly) {
    event.clipboardData.setData("text/plain", box.value);
    event.preventDefault();
    dialog.close(box.value);
  }
};
copyButton.onclick = () => {
  box.select();
  document.execCommand("copy");
};
document.getElementById("clipboard-cancel").onclick = () => dialog.close("");
