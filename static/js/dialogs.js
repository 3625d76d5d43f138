// The settings panel, and the question before a move that ends a game.
/* global Settings, exportGames, importGames, locate */
/* exported confirmed, setUpSettings */
"use strict";

/**
 * @param {string} question
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
function confirmed(question, yes) {
  const dialog = /** @type {HTMLDialogElement} */ (locate("#confirm"));
  if (dialog.open) return Promise.resolve(false);
  locate("#question").textContent = question;
  locate("#confirm [value=yes]").textContent = yes;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/**
 * @param {() => void} onImport
 * @returns {() => void} Opens the panel.
 */
function setUpSettings(onImport) {
  const [dialog, status] = [/** @type {HTMLDialogElement} */ (locate("#settings")), locate("#backup-status")];
  const switches = /** @type {NodeListOf<HTMLInputElement>} */ (dialog.querySelectorAll("[type=checkbox]"));
  const theme = /** @type {HTMLSelectElement} */ (locate("#theme"));
  const picker = /** @type {HTMLInputElement} */ (locate("#backup-file"));
  for (const box of switches) box.addEventListener("change", () => Settings.change({ [box.name]: box.checked }));
  theme.addEventListener("change", () => Settings.change({ theme: theme.value }));
  locate("#export").addEventListener("click", (event) => {
    if (event.detail < 2) status.textContent = exportGames();
  });
  locate("#import").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    status.textContent = await importGames(file);
    // Choosing the same file again must count as a change.
    picker.value = "";
    onImport();
  });
  return () => {
    for (const box of switches) box.checked = Settings.now[/** @type {keyof Choices} */ (box.name)] === true;
    theme.value = Settings.now.theme;
    status.textContent = "";
    dialog.showModal();
  };
}
