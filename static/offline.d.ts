/** The build puts this before the service worker's own text. */
declare const BUILD: { version: string; files: string[]; notice: string };
