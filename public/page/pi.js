// Runs the π worker. The other side is src/ui/platform/pi_worker.rs.
window.parlourComputePi = (count, hear) => {
  /** A module whose one function returns a SIMD value. A download that was cut short fails to compile too. */
  const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11]);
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
  }, (error) => finish(error instanceof WebAssembly.CompileError && !WebAssembly.validate(SIMD_PROBE) ? "simd" : "start"));
  return stop;
};
