// Runs before the page. It notes the page's workers by name, and lets a test ask the table's
// worker as the page does. The page ignores these answers, since their ids are not its own.
window.workers = {};
window.Worker = class extends Worker {
  constructor(script, options) {
    // A page that the keeper has opened borrows a worker that runs already.
    window.workers[options.name] = opener?.lend(script, options) ?? super(script, options);
    return window.workers[options.name];
  }
};

let asked = 0;
window.askTable = async (question) => {
  while (!window.workers.table) await new Promise((resolve) => setTimeout(resolve, 20));
  const id = --asked;
  const worker = window.workers.table;
  worker.postMessage({ id, method: "request", argument: question });
  return new Promise((resolve) => {
    worker.addEventListener("message", function hear({ data }) {
      if (data.id !== id) return;
      worker.removeEventListener("message", hear);
      resolve(data.value);
    });
  });
};
