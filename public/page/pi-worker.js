// The π worker's messages. It is sent the wasm and says "ready"; then each number asks for that many digits.
/** @type {WebAssembly.Memory | undefined} */
let memory;

addEventListener("message", async (/** @type {MessageEvent<ArrayBuffer | number>} */ { data }) => {
  try {
    if (typeof data === "number") {
      const digits = wasm_bindgen.digits(data, (percent) => postMessage({ percent }));
      postMessage({ digits, memory: memory?.buffer.byteLength }, { transfer: [digits.buffer] });
    } else {
      ({ memory } = await wasm_bindgen({ module_or_path: data }));
      postMessage({ ready: true });
    }
  } catch (error) {
    // The engine throws its own error as text. Rust traps when it cannot allocate.
    const cause = memory ? "memory" : "start";
    postMessage({ failure: typeof error === "string" ? "rounding" : cause });
  }
});
