// Runs in a page that owns the site's workers, and lends them to the page of one test at a time.
const kept = new Map();
let asked = 0;

/** One of the site's own workers, which notes what is under way in it. */
class WarmWorker extends Worker {
  isWarm = true;
  isLent = false;
  loading = null;
  unanswered = new Map();
  jobs = new Set();

  constructor(script, options) {
    super(script, options);
    this.addEventListener("error", () => this.terminate());
    this.addEventListener("message", ({ data }) => {
      if (data.type === "loading") this.loading = data;
      if (data.type === "job") this.jobs.add(data.job);
      if (data.type === "answer") this.unanswered.delete(data.id);
    });
  }

  postMessage(message) {
    if (message.method === "thought") this.jobs.delete(message.argument.job);
    this.unanswered.set(message.id, message);
    super.postMessage(message);
  }

  terminate() {
    for (const [name, worker] of kept) if (worker === this) kept.delete(name);
    super.terminate();
  }

  call(method, argument) {
    const id = `keeper ${++asked}`;
    this.postMessage({ id, method, argument });
    return new Promise((resolve) => {
      this.addEventListener("message", function hear({ data }) {
        if (data.id !== id) return;
        this.removeEventListener("message", hear);
        resolve(data.value);
      });
    });
  }
}

/** Each worker is lent once a test, so a page that is reloaded starts its own from the store. */
window.lend = (script, options) => {
  if (!kept.has(options.name)) kept.set(options.name, new WarmWorker(script, options));
  const worker = kept.get(options.name);
  if (worker.isLent) return null;
  worker.isLent = true;
  setTimeout(() => worker.loading && worker.onmessage?.({ data: worker.loading }));
  return worker;
};

window.askTable = (question) => kept.get("table").call("request", question);

/** Ends the watches of a page that has closed. False if no table runs. */
window.endWatches = async () => {
  const table = kept.get("table");
  for (const { method, argument } of [...(table?.unanswered.values() ?? [])]) {
    if (method === "watch") await table.call("unwatch", argument.watch);
  }
  return Boolean(table);
};

/** A worker that is still busy for the last test is not lent again. */
window.takeBack = () => {
  for (const worker of [...kept.values()]) {
    Object.assign(worker, { isLent: false, onmessage: null, onerror: null });
    if (worker.unanswered.size > 0 || worker.jobs.size > 0) worker.terminate();
  }
};
