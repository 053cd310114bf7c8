// What the page's scripts and the wasm offer one another.

type ThemeSource = "host" | "app";

/** One wasm binary's bindings: call to instantiate, then start and stop. */
interface Part {
  (options: { module_or_path: Response }): Promise<unknown>;
  start(takingOver: boolean): void;
  stop(): void;
}

interface Window {
  parlour: {
    enter(part: string): Promise<void>;
    crash(cause: unknown): Promise<void>;
    text(name: string): Promise<string>;
    piWorker(): Promise<Worker>;
  };
  parlourTables: {
    /** Never fails: it waits for a later try. */
    picturesArrived: Promise<void>;
    loadPictures(done: (loaded: boolean) => void): void;
    readBytes(file: File, done: (bytes?: Uint8Array) => void): void;
    /** Gives a PNG as a data URL. */
    readImage(file: File, done: (url?: string) => void): void;
    save(name: string, parts: string[]): void;
    /** Hears percentages, then the digits or why there are none. Returns the way to cancel. */
    computePi(count: number, hear: (news: number | Uint8Array | string) => void): () => void;
  };
  parlourParts: Record<string, Part>;
  parlourTheme(source: ThemeSource, theme: string): void;
  parlourDownloads?: Map<string, Promise<Blob>>;
  parlourFetch?: (url: string) => Promise<Response>;
}

/** The π worker's bindings. */
declare const wasm_bindgen: {
  (options: { module_or_path: ArrayBuffer }): Promise<{ memory: WebAssembly.Memory }>;
  digits(count: number, progress: (percent: number) => void): Uint8Array<ArrayBuffer>;
};
