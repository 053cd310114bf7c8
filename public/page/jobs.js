// Runs jobs in workers. The other side is src/ui/platform/jobs.rs.
(() => {
  /** A worker that has grown past this is ended, which is the only way to give its memory back. */
  const MOST_KEPT_BYTES = 32 << 20;
  /** @type {Map<string, Worker>} */
  const idle = new Map();

  /** @type {(name: string) => Promise<Worker>} */
  async function take(name) {
    const worker = idle.get(name);
    idle.delete(name);
    return worker ?? window.parlour.worker(name);
  }

  /** @type {(name: string, worker: Worker) => void} */
  function putBack(name, worker) {
    idle.get(name)?.terminate();
    idle.set(name, worker);
  }

  window.parlourRunJob = async (name, job, signal, hear) => {
    const worker = await take(name).catch(() => undefined);
    if (signal.aborted) return worker && putBack(name, worker);
    if (!worker) return hear("start");
    signal.onabort = () => worker.terminate();
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      if (!signal.aborted) hear("start");
    };
    worker.onmessage = ({ data }) => {
      if (signal.aborted) return;
      signal.onabort = null;
      if (data.memory <= MOST_KEPT_BYTES) putBack(name, worker);
      else worker.terminate();
      hear(data.answer ?? data.failure);
    };
    worker.postMessage(job, [job.buffer]);
  };
})();
