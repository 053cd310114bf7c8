// The π worker's messages. It is sent its compiled module, and then tasks, each of which it answers in turn.
/** @type {Promise<{ memory: WebAssembly.Memory }> | undefined} */
let loading;
/** @type {PiPart} */
let part;

/** @type {(percent: number) => void} */
const report = (percent) => postMessage({ percent });

/** @type {(task: PiTask) => Uint8Array | Int32Array[] | void} */
function done(task) {
  switch (task.name) {
    case "digits":
      return wasm_bindgen.digits(task.number, task.count, report);
    case "sum":
      part = wasm_bindgen.Part.sum(task.number, task.count, task.index, task.shares, report);
      return undefined;
    case "copy":
    case "root":
      return part[task.name]();
    default:
      return part[task.name](task.limbs);
  }
}

addEventListener("message", async (/** @type {MessageEvent<WebAssembly.Module | PiTask>} */ { data }) => {
  if (data instanceof WebAssembly.Module) return void (loading = wasm_bindgen({ module_or_path: data }));
  const loaded = await loading?.catch(() => undefined);
  if (!loaded) return postMessage({ failure: "start" });
  try {
    const result = done(data);
    postMessage({ result, memory: loaded.memory.buffer.byteLength }, { transfer: [result ?? []].flat().map(({ buffer }) => buffer) });
  } catch (error) {
    // The engine throws its own error as text. Rust traps when it cannot allocate.
    postMessage({ failure: typeof error === "string" ? "rounding" : "memory" });
  }
});
