// A job worker's messages. It is sent its compiled module, and then jobs, one at a time.
/** @type {Promise<{ memory: WebAssembly.Memory } | undefined>} */
let started;

addEventListener("message", async (/** @type {MessageEvent<WebAssembly.Module | Uint8Array>} */ { data }) => {
  if (data instanceof WebAssembly.Module) {
    started = wasm_bindgen({ module_or_path: data }).catch(() => undefined);
    return;
  }
  const instance = await started;
  try {
    const answer = wasm_bindgen.answer(data);
    postMessage({ answer, memory: instance?.memory.buffer.byteLength }, { transfer: [answer.buffer] });
  } catch {
    // Rust traps when it cannot allocate.
    postMessage({ failure: instance ? "memory" : "start" });
  }
});
