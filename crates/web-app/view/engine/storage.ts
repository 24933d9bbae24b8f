/** The part of the browser's local storage whose keys begin in one way. It never throws. */
export class LocalStore {
  constructor(private readonly prefix: string) {}

  keys(): string[] {
    const all = unlessForbidden(() => Object.keys(localStorage)) ?? [];
    return all
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
  }

  get(key: string): string | undefined {
    return unlessForbidden(() => localStorage.getItem(this.prefix + key)) ?? undefined;
  }

  /** Returns the reason, as a clause, if the text is refused. */
  set(key: string, text: string): string | undefined {
    try {
      localStorage.setItem(this.prefix + key, text);
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError"
        ? "the browser's storage is full"
        : "the browser forbids storage";
    }
    askToPersist();
    return undefined;
  }

  remove(key: string): void {
    unlessForbidden(() => localStorage.removeItem(this.prefix + key));
  }

  /** Calls back when another tab changes it, until the function that it returns is called. */
  onChange(listener: () => void): () => void {
    // Clearing the whole storage names no key.
    const filter = ({ key }: StorageEvent) =>
      (key ?? this.prefix).startsWith(this.prefix) && listener();
    addEventListener("storage", filter);
    return () => removeEventListener("storage", filter);
  }
}

function unlessForbidden<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

let hasAsked = false;

/** Asks the browser not to evict the storage. Firefox asks the visitor in turn, so it waits for a move. */
function askToPersist(): void {
  if (hasAsked || !navigator.userActivation?.isActive) return;
  hasAsked = true;
  // A page that is not served securely has no `navigator.storage`.
  navigator.storage?.persist().catch(() => {});
}
