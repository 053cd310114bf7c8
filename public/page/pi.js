// Shares a number's digits out among workers. The other side is src/ui/platform/pi_worker.rs, and the steps are those
// of src/pi/sharing.rs.
(() => {
  /** A module whose one function returns a SIMD value. A download that was cut short fails to compile too. */
  const SIMD_PROBE = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11]);
  /** How far along the work is, in per cent, when each step of it has ended. */
  const [SUMMED, DIVIDED] = [75, 95];
  /** A browser optimises only code that it has seen at work, so a waiting worker computes this many digits. */
  const REHEARSED = 120_000;
  /** Drawing the progress bar takes a core from the workers. */
  const REPORT_MS = 120;
  /** How long the page is given to take in the digits, before more workers start. */
  const REST_MS = 500;

  /** Workers that have nothing to do yet. One that could not start is `undefined`. @type {Promise<Worker | undefined>[]} */
  const waiting = [];
  /** @type {{ count: number, number: Uint8Array }} */
  let wanted = { count: 0, number: new Uint8Array() };
  let underWay = 0;

  /** @type {() => Promise<Worker | undefined>} */
  async function rehearsed() {
    const worker = await window.parlour.worker("pi_worker");
    return new Promise((resolve) => {
      worker.onerror = () => resolve(void worker.terminate());
      worker.onmessage = ({ data }) => data.percent || resolve(data.failure ? void worker.terminate() : worker);
      worker.postMessage({ name: "digits", number: wanted.number, count: REHEARSED });
    });
  }

  function refillWhenIdle() {
    (window.requestIdleCallback ?? setTimeout)(() => {
      // A failure is reported when a worker is needed.
      while (!underWay && waiting.length < wanted.count) waiting.push(rehearsed().catch(() => undefined));
    });
  }

  /** @type {Window["parlourPi"]["standBy"]} */
  function standBy(count, number) {
    wanted = { count, number };
    for (const spare of waiting.splice(count)) spare.then((worker) => worker?.terminate());
    refillWhenIdle();
  }

  /** @type {Window["parlourPi"]["compute"]} */
  function compute(number, count, shares, hear) {
    /** @type {Worker[]} */
    const workers = [];
    const percents = Array(shares).fill(0);
    let [stopped, reported] = [false, performance.now()];
    underWay++;
    /** Ending a worker gives its memory back. */
    const stop = () => {
      if (!stopped) underWay--;
      stopped = true;
      for (const worker of workers) worker.terminate();
      setTimeout(refillWhenIdle, REST_MS);
    };
    /** @type {(news: number | Uint8Array | PiFailure) => void} */
    const tell = (news) => {
      if (stopped || (typeof news === "number" && performance.now() < reported + REPORT_MS)) return;
      reported = performance.now();
      if (typeof news !== "number") stop();
      hear(news);
    };

    /** @type {<Result = Int32Array[]>(index: number, task: PiTask) => Promise<Result>} */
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

    /** Leaves the sum of these workers' stretches with the first of them. @type {(from: number, to: number) => Promise<unknown>} */
    async function gather(from, to) {
      if (to - from === 1) return ask(from, { name: "sum", number, count, index: from, shares });
      const middle = (from + to) >> 1;
      const [limbs] = await Promise.all([copyOf(middle, to).finally(() => workers[middle].terminate()), gather(from, middle)]);
      return ask(from, { name: "absorb", limbs });
    }

    /** @type {(from: number, to: number) => Promise<Int32Array[]>} */
    const copyOf = (from, to) => gather(from, to).then(() => ask(from, { name: "copy" }));

    /** @type {() => Promise<Uint8Array>} */
    async function digits() {
      while (workers.length < shares && !stopped) {
        workers.push((await waiting.shift()) ?? (await window.parlour.worker("pi_worker")));
        workers[workers.length - 1].onerror = (event) => {
          event.preventDefault();
          tell("start");
        };
      }
      if (stopped) return Promise.reject(stop());
      if (shares === 1) return ask(0, { name: "digits", number, count });
      const bounds = [0, shares >> 1, shares];
      const halves = [0, 1].map(async (half) => ({ index: bounds[half], limbs: await copyOf(bounds[half], bounds[half + 1]) }));
      const quick = await Promise.race(halves);
      const root = ask(quick.index, { name: "root" });
      const slow = await halves[quick.index === 0 ? 1 : 0];
      const [limbs] = await Promise.all([
        root.then(() => ask(quick.index, { name: "numerator", limbs: slow.limbs })).finally(() => workers[quick.index].terminate()),
        ask(slow.index, { name: "reciprocal", limbs: quick.limbs }),
      ]);
      tell(DIVIDED);
      return ask(slow.index, { name: "finish", limbs });
    }

    digits().then(tell, (error) => tell(error instanceof WebAssembly.CompileError && !WebAssembly.validate(SIMD_PROBE) ? "simd" : "start"));
    return stop;
  }

  window.parlourPi = { standBy, compute };
})();
