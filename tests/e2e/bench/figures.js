export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const ms = (value) => `${value.toFixed(value < 20 ? 1 : 0)} ms`;
export const mb = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;
export const spread = (values) => `${ms(median(values))}, worst ${ms(Math.max(...values))}`;

/** Runs in the page. Starting a bundle a second time just gives its exports. */
export const wasmMemory = async () => (await Promise.all(Object.values(window.parlourBindings).map((start) => start()))).reduce((sum, { memory }) => sum + memory.buffer.byteLength, 0);
