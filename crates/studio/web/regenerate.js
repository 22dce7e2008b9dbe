// New levels in place of those that are not kept, with progress and a cancel.

import { Channel } from "./api.js";
import {
  ask,
  button,
  counted,
  dialog,
  div,
  element,
  problemBox,
  progressBar,
  toast,
} from "./dom.js";

/** @import { Config, Study } from "./study.js" */

/** In a long episode, new levels are held to differ from the kept ones this near. Each of those is measured again. */
const NEIGHBOURS = 15;

/** `closed` is called however it ends. @type {(study: Study, unkept: Set<number>, closed: () => void) => void} */
export function regenerate(study, unkept, closed) {
  const { levels } = study.state;
  const sent = levels.filter((_, at) =>
    levels
      .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
      .some(({ id }) => unkept.has(id)),
  );
  /** @type {Channel<({ config?: Config, why?: string } | null)[]>} */
  const channel = new Channel();
  const status = div("", progressBar(null));
  const box = dialog(
    `Generating ${counted(unkept.size, "level")}`,
    [
      status,
      sent.length > unkept.size
        ? element(
            "p",
            { className: "muted" },
            `The ${counted(sent.length - unkept.size, "kept level")} nearby count too: each is measured, so that the new ones differ from it.`,
          )
        : "",
    ],
    [button("Cancel", () => box.close())],
  );
  const stop = new AbortController();
  // The new levels are drawn for the episode as it was.
  study.addEventListener("change", () => box.close(), { signal: stop.signal });
  box.addEventListener("close", () => {
    stop.abort();
    channel.stop();
    closed();
  });
  const slots = sent.map((level) => ({
    level: study.request(level),
    keep: !unkept.has(level.id),
  }));
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  void channel.start(
    { file: study.file, generate: { levels: slots, seed } },
    ({ value, progress, problem }) => {
      status.replaceChildren(problem ? problemBox(problem, false) : progressBar(progress));
      if (!value) return;
      box.close();
      const made = new Map(sent.map(({ id }, at) => [id, value[at]]));
      const now = study.state.levels;
      study.edit({
        levels: now.map((level) => {
          const config = made.get(level.id)?.config;
          return config ? { ...level, config } : level;
        }),
      });
      const failures = now.flatMap(({ id }, at) =>
        made.get(id) && !made.get(id)?.config
          ? [
              element(
                "p",
                {},
                `Level ${at + 1}: ${made.get(id)?.why ?? "no design was confirmed"}.`,
              ),
            ]
          : [],
      );
      if (failures.length) void ask("These levels are left as they were", failures, ["Close"]);
      else
        toast(
          "The new levels are in. Keep those that you like, and generate the rest again, or undo.",
        );
    },
  );
}
