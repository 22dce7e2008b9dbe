// Brings a page's labs to life. xtask/src/labs.rs says how a chapter asks for one.

import { crosswordLab } from "./crossword.js";
import { button, element, messageOf, whenNear } from "./page.js";
import { replayLab } from "./replay.js";
import { studyLab } from "./study.js";

function start(lab: HTMLElement, build: (lab: HTMLElement) => Promise<void>): void {
  lab.classList.add("lab");
  // The book turns the page on an arrow key, which in a lab moves a slider or a caret.
  lab.onkeydown = (event) => event.stopPropagation();
  lab.replaceChildren();
  build(lab).catch((error: unknown) => {
    const retry = button("Try again", () => start(lab, build));
    lab.append(element("p", { className: "lab-error", role: "alert" }, messageOf(error)), retry);
  });
}

for (const lab of document.querySelectorAll<HTMLElement>("[data-lab]")) start(lab, studyLab);
for (const lab of document.querySelectorAll<HTMLElement>("[data-replay], [data-crossword]")) {
  whenNear(lab, () => start(lab, lab.hasAttribute("data-replay") ? replayLab : crosswordLab));
}
