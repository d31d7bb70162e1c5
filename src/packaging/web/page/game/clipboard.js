import { element } from "./elements.js";
import { isForDialog } from "./keyboard.js";
import { gameInLink } from "./links.js";

/**
 * Over plain HTTP, or without permission, the player has to do it in a text box.
 * @param {string} request
 * @param {string} text
 * @returns {Promise<string | undefined>} Nothing if it was cancelled.
 */
function byHand(request, text) {
  const dialog = element("#by-hand", HTMLDialogElement);
  const box = element("#by-hand-text", HTMLTextAreaElement);
  element("#by-hand-request", HTMLLabelElement).textContent = request;
  box.value = text;
  dialog.returnValue = "";
  dialog.showModal();
  box.select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue ? box.value : undefined);
  });
}

/** The old way, which is the only one that plain HTTP has. */
function copyByCommand(/** @type {string} */ text) {
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill);
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByCommand(text)) {
      await byHand("The browser would not copy this. Please copy it from here.", text);
    }
  }
}

/** @param {Tab} tab */
export async function askToPaste(tab) {
  let text;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    text = await byHand("Paste the game or link here.", "");
  }
  if (text !== undefined) {
    tab.paste(gameInLink(text) ?? text);
  }
}

/**
 * The paste key needs no permission.
 * @param {Tab} tab
 */
export function connectClipboard(tab) {
  addEventListener("paste", (event) => {
    if (!isForDialog(event) && !(event.target instanceof HTMLInputElement)) {
      const text = event.clipboardData?.getData("text/plain") ?? "";
      tab.paste(gameInLink(text) ?? text);
    }
  });
}
