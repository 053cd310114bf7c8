/** The fingerprint of this build. */
declare const BUILD: string;
/** Everything to keep, relative to the scope. */
declare const FILES: string[];
/** For each language but English, what else to keep once it has been used. */
declare const TRANSLATIONS: Record<string, string[]>;
