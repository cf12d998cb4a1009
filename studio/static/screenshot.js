// Sends a dropped, pasted or chosen picture to the studio.

import { send } from "./studio.js";

const drop = document.getElementById("drop");
const refusal = document.getElementById("refusal");
const [input, progress] = ["input", "progress"].map((part) => drop.querySelector(part));
const { url, megabytes } = drop.dataset;

function upload(file) {
  if (file.size > megabytes * 2 ** 20) return { error: `${file.name} is over the limit of ${megabytes} MB for a picture.` };
  return send(`${url}?${new URLSearchParams({ colony: document.body.dataset.colony })}`, file);
}

async function take([file]) {
  if (input.disabled || !file) return;
  [input.disabled, progress.hidden, refusal.hidden] = [true, false, true];
  const answer = await upload(file);
  if (answer.location) return location.assign(answer.location);
  refusal.textContent = answer.error;
  [input.disabled, progress.hidden, refusal.hidden, input.value] = [false, true, false, ""];
}

input.addEventListener("change", () => take(input.files));
document.addEventListener("paste", (event) => take(event.clipboardData.files));
for (const kind of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(kind, (event) => {
    event.preventDefault();
    document.body.classList.toggle("dragging", kind === "dragover");
    if (kind === "drop") take(event.dataTransfer.files);
  });
}
