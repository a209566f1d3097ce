/** Has the browser save a file. @param {Blob} contents @param {string} title anything that a person has typed @param {string} ending */
export function saveFile(contents, title, ending) {
  // A name with no space or sign in it can be typed in a command as it is.
  const stem = title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("_") ?? "fourline";
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement("a"), { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
