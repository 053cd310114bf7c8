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
  parlourParts: Record<string, Part>;
  parlourTheme(source: ThemeSource, theme: string): void;
  parlourFetch?: (url: string) => Promise<Response>;
}
