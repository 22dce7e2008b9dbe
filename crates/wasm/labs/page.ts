// What every lab needs of the page.

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(label: string, onclick: () => void): HTMLButtonElement {
  return element("button", { type: "button", onclick }, label);
}

/** A line that screen readers announce when it changes. */
export function statusLine(text = ""): HTMLParagraphElement {
  return element("p", { className: "lab-status", role: "status" }, text);
}

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // Each browser has its own words for a fetch that got no answer.
  const isDownload = /failed to fetch|networkerror|load failed|importing a module/i.test(message);
  return isDownload
    ? "A file that this lab needs could not be downloaded. Check your connection."
    : message;
}

/** Waits until the reader comes near, for work that needs a wasm file. */
export function whenNear(lab: Element, start: () => unknown): void {
  const near = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      near.disconnect();
      start();
    },
    { rootMargin: "600px" },
  );
  near.observe(lab);
}

/** Where the book keeps the study of this name. */
export function studyUrl(name: string): URL {
  return new URL(`../../config/${name}.json`, import.meta.url);
}

export async function studyText(name: string): Promise<string> {
  const response = await fetch(studyUrl(name));
  if (!response.ok) throw new Error(`config/${name}.json gave status ${response.status}`);
  return response.text();
}
