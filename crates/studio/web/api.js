// Requests to the server, and long work that is followed until it ends or goes stale.

/** An error of the server's, about what the user gave it. */
export class Problem extends Error {
  /** @param {{ message: string, help?: string | null, path?: string, place?: string | null, isConflict?: boolean }} parts */
  constructor({ message, help = null, path = "", place = null, isConflict = false }) {
    super(message);
    this.help = help;
    this.path = path;
    this.place = place;
    this.isConflict = isConflict;
  }
}

/** The server did not answer, or is a later one with another secret. */
export class Lost extends Error {}

/** It gets the event `lost`, whose `detail` says whether the server was restarted, and `found`. */
export const connection = new EventTarget();

/** @type {(name: string, request?: object) => Promise<any>} */
export async function call(name, request = {}) {
  const body = JSON.stringify(request);
  let status = 0;
  let reply;
  try {
    const response = await fetch(`api/${name}`, { method: "POST", body });
    status = response.status;
    reply = await response.json();
  } catch {
    connection.dispatchEvent(new CustomEvent("lost", { detail: status === 403 }));
    throw new Lost("the studio has stopped");
  }
  connection.dispatchEvent(new Event("found"));
  if (reply.problem) throw new Problem(reply.problem);
  return reply.value;
}

/**
 * @template Value
 * @typedef {object} News
 * @property {string} job
 * @property {Value | null} value What has been found so far.
 * @property {{ unit: string, done: number, total: number } | null} progress
 * @property {Error | null} problem
 * @property {boolean} isDone
 */

/** The least time between two pieces of news, in milliseconds, which leaves the cores to the work. */
const PAUSE = 60;

/**
 * One piece of work at a time. Starting another cancels the last, of which no more is heard.
 * @template Value
 */
export class Channel {
  /** @type {string | undefined} */
  #job;

  get isBusy() {
    return this.#job !== undefined;
  }

  /** @type {(task: object, hear: (news: News<Value>) => void) => Promise<void>} */
  async start(task, hear) {
    this.stop();
    const job = (this.#job = crypto.randomUUID());
    let [name, count] = ["start", 0];
    while (job === this.#job) {
      const news = await call(name, name === "start" ? { job, task } : { job, count }).then(
        (news) => ({ ...news, problem: news.problem && new Problem(news.problem) }),
        (problem) => ({ value: null, progress: null, problem, isDone: true }),
      );
      if (job !== this.#job) return;
      if (news.isDone) this.#job = undefined;
      hear({ ...news, job });
      if (news.value && !news.isDone) await new Promise((done) => setTimeout(done, PAUSE));
      [name, count] = ["follow", news.count];
    }
  }

  stop() {
    // A server that is lost has no work to cancel.
    if (this.#job) call("cancel", { job: this.#job }).catch(() => undefined);
    this.#job = undefined;
  }
}
