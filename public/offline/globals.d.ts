/** The fingerprint of this build. */
declare const BUILD: string;
/** Everything to keep, relative to the scope. */
declare const FILES: string[];
