/** A part of the page did not arrive. */
export class DownloadError extends Error {
  constructor(cause: unknown) {
    super("A part of the page could not be downloaded. Check your connection.", { cause });
  }
}

/** What to tell the visitor of anything that was thrown. */
export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  // The toolbox words its errors for a command line, where they follow the program's name.
  return message.charAt(0).toUpperCase() + message.slice(1);
}
