// What the page's scripts and the wasm offer one another.

type ThemeSource = "host" | "app";
type JobFailure = "start" | "memory";
type PiFailure = "start" | "simd" | "memory" | "rounding";

/** What a π worker is asked to do. `number` is an encoded `Number`. */
type PiTask =
  | { name: "digits"; number: Uint8Array; count: number }
  | { name: "sum"; number: Uint8Array; count: number; index: number; shares: number }
  | { name: "absorb" | "numerator" | "reciprocal" | "finish"; limbs: Int32Array[] }
  | { name: "copy" | "root" };

/** A worker's part in the digits. See `src/bin/pi_worker.rs`. */
interface PiPart {
  copy(): Int32Array[];
  absorb(next: Int32Array[]): void;
  root(): void;
  numerator(other: Int32Array[]): Int32Array[];
  reciprocal(other: Int32Array[]): void;
  finish(numerator: Int32Array[]): Uint8Array;
}

/** One wasm binary's bindings. Calling them instantiates it. */
type Bindings = (options: { module_or_path: Response }) => Promise<unknown>;

interface Bundle {
  mount(takingOver: boolean): void;
  unmount(): void;
}

interface Window {
  parlour: {
    /** Called by each bundle once it has been instantiated. */
    register(name: string, mount: Bundle["mount"], unmount: Bundle["unmount"]): void;
    /** A bundle's files of the catalog. */
    messages(name: string): string;
    /** The tag of the language that those are in. */
    language(): string;
    /** Whether the page was built for the language that is now wanted. */
    isInLanguage(): boolean;
    /** Builds the page again in the language that is now wanted. */
    translate(): void;
    enter(name: string, standing?: string): Promise<void>;
    crash(cause: unknown): Promise<void>;
    loadPictures(): Promise<void>;
    saveSingleFile(): Promise<void>;
    /** Starts a worker, and sends it its compiled module. */
    worker(name: string): Promise<Worker>;
    /** Counts work that is on its way to the device. */
    countWrites(more: number): void;
    /** Records that the device would not keep. */
    unsaved: Map<string, string | Uint8Array>;
  };
  parlourLanguage: {
    wanted(): string;
    /** One of the messages that are in the page itself. */
    say(id: string): string;
    /** Tells the browser which language the page is in. */
    mark(language: string): void;
  };
  parlourCards: {
    /** Gives a JPEG as a data URL. */
    readImage(file: File): Promise<string>;
    textWidth(text: string, font: string): number;
    /** Gives an image file, its width and height in pixels, and the same in millimetres. */
    photograph(drawing: Element, type: string): Promise<[ArrayBuffer, number, number, number, number]>;
  };
  parlourFiles: {
    painted(drawing: Blob, across: number, down: number, type: string): Promise<Blob>;
    /** Saves a PNG if `name` ends so, else an SVG. `credit` is for any built-in pictures in it. */
    saveFigure(figure: Element, name: string, credit: string): Promise<void>;
    save(name: string, parts: BlobPart[]): void;
  };
  parlourFigures: {
    /** Gives an SVG file, and its width and height in pixels. */
    ofFigure(figure: Element, credit: string): [Blob, number, number];
    ofSheet(sheet: Element, across: number, down: number): Blob;
  };
  parlourFrame: {
    reportResult(page: string, score: number | undefined, outOf: number | undefined, link: string): void;
    reportedLink(message: MessageEvent, frame: HTMLIFrameElement): string | undefined;
    reportedHeight(message: MessageEvent, frame: HTMLIFrameElement): number | undefined;
  };
  parlourPi: {
    /** Keeps so many workers ready from now on. They rehearse on `number`. */
    standBy(count: number, number: Uint8Array): void;
    /** Hears percentages, then the digits or why there are none. Returns the way to cancel. */
    compute(number: Uint8Array, count: number, shares: number, hear: (news: number | Uint8Array | PiFailure) => void): () => void;
  };
  /** Gives the encoded answer, or why there is none. Once `signal` aborts, it gives nothing. */
  parlourRunJob(worker: string, job: Uint8Array<ArrayBuffer>, signal: AbortSignal, hear: (news: Uint8Array | JobFailure) => void): void;
  parlourBindings: Record<string, Bindings>;
  parlourTheme(source: ThemeSource, theme: string): void;
  parlourDownloads?: Map<string, Promise<Blob>>;
  parlourFetch?: (url: string) => Promise<Response>;
}

/** A worker's bindings. The π worker has `digits` and `Part`, and the others `answer`. */
declare const wasm_bindgen: {
  (options: { module_or_path: WebAssembly.Module }): Promise<{ memory: WebAssembly.Memory }>;
  answer(job: Uint8Array): Uint8Array<ArrayBuffer>;
  digits(number: Uint8Array, count: number, progress: (percent: number) => void): Uint8Array<ArrayBuffer>;
  Part: { sum(number: Uint8Array, count: number, index: number, shares: number, progress: (percent: number) => void): PiPart };
};
