// Shares a number's digits out among workers. The other side is src/ui/platform/pi_worker.rs, and the steps are those
// of src/pi/fast/share.rs.
window.parlourComputePi = (number, count, shares, hear) => {
  /** A module whose one function returns a SIMD value. A download that was cut short fails to compile too. */
  const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11]);
  /** How far along the work is, in per cent, when each step of it has ended. */
  const [SUMMED, GATHERED, DIVIDED] = [70, 80, 95];
  /** @type {Worker[]} */
  const workers = [];
  const percents = Array(shares).fill(0);
  let stopped = false;
  /** Ending a worker gives its memory back. */
  const stop = () => {
    stopped = true;
    for (const worker of workers) worker.terminate();
  };
  /** @type {(news: number | Uint8Array | PiFailure) => void} */
  const tell = (news) => {
    if (stopped) return;
    if (typeof news !== "number") stop();
    hear(news);
  };

  /** @type {<Result>(index: number, task: PiTask) => Promise<Result>} */
  const ask = (index, task) =>
    new Promise((resolve) => {
      workers[index].onmessage = ({ data }) => {
        if (data.failure) return tell(data.failure);
        if (!data.percent) return resolve(data.result);
        percents[index] = data.percent;
        tell(shares === 1 ? data.percent : (percents.reduce((sum, percent) => sum + percent) * SUMMED) / (100 * shares));
      };
      workers[index].postMessage(task, "limbs" in task ? task.limbs.map(({ buffer }) => buffer) : []);
    });

  /** @type {Promise<Int32Array[]> | undefined} */
  let root;

  /** Leaves the sum of these workers' stretches with the first of them. @type {(from: number, to: number) => Promise<void>} */
  async function gather(from, to) {
    if (to - from === 1) return ask(from, { name: "sum", number, count, index: from, shares });
    const middle = (from + to) >> 1;
    const given = gather(middle, to).then(async () => {
      /** @type {Int32Array[]} */
      const limbs = await ask(middle, { name: "give" });
      // The last to give has nothing else to do while the first worker goes on.
      if (to - from === shares) root = /** @type {Promise<Int32Array[]>} */ (ask(middle, { name: "root" })).finally(() => workers[middle].terminate());
      else workers[middle].terminate();
      return limbs;
    });
    const [limbs] = await Promise.all([given, gather(from, middle)]);
    return ask(from, { name: "absorb", limbs });
  }

  /** @type {() => Promise<Uint8Array>} */
  async function compute() {
    while (workers.length < shares && !stopped) {
      workers.push(await window.parlour.worker("pi_worker"));
      workers[workers.length - 1].onerror = (event) => {
        event.preventDefault();
        tell("start");
      };
    }
    if (stopped) return Promise.reject(stop());
    if (shares === 1) return ask(0, { name: "digits", number, count });
    await gather(0, shares);
    tell(GATHERED);
    await ask(0, { name: "divide" });
    tell(DIVIDED);
    return ask(0, { name: "finish", limbs: (await root) ?? [] });
  }

  compute().then(tell, (error) => tell(error instanceof WebAssembly.CompileError && !WebAssembly.validate(SIMD_PROBE) ? "simd" : "start"));
  return stop;
};
