// Runs the π worker. The other side is src/ui/platform/pi_worker.rs.
window.parlourComputePi = (count, hear) => {
  /** @type {Worker | undefined} */
  let worker;
  let stopped = false;
  const stop = () => {
    stopped = true;
    worker?.terminate();
  };
  /** Ending the worker gives its memory back. @type {(result: Uint8Array | PiFailure) => void} */
  const finish = (result) => {
    if (stopped) return;
    stop();
    hear(result);
  };
  const cannotStart = () => finish("start");
  window.parlour.worker("pi_worker").then((started) => {
    worker = started;
    if (stopped) return stop();
    started.onerror = (event) => {
      event.preventDefault();
      cannotStart();
    };
    started.onmessage = ({ data }) => {
      if (data.ready) started.postMessage(count);
      else if (!data.percent) finish(data.digits ?? data.failure);
      else if (!stopped) hear(data.percent);
    };
  }, cannotStart);
  return stop;
};
