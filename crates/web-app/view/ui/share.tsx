import { Copy, Share2 } from "lucide-preact";
import { Button, IconButton } from "./button";
import { Field } from "./fields";
import { toast } from "./toast";

/** Copies text, and says whether that worked. */
export async function copyText(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied.", { tone: "success" });
  } catch {
    toast("The browser did not allow copying. Select the text, and copy it.", { tone: "warning" });
  }
}

/** Opens the device's sheet for sharing. Where there is none, it copies the link. */
export async function shareLink(url: string, title?: string): Promise<void> {
  try {
    await navigator.share({ url, title });
  } catch (error) {
    const dismissed = error instanceof DOMException && error.name === "AbortError";
    if (!dismissed) await copyText(url);
  }
}

/** A link to copy or send. */
export function LinkField({ label, url, hint }: { label: string; url: string; hint?: string }) {
  return (
    <Field
      label={label}
      hint={hint}
      control={(ties) => (
        <div class="link-field">
          <input
            type="text"
            class="input code"
            readOnly
            value={url}
            {...ties}
            onFocus={(event) => event.currentTarget.select()}
          />
          <Button icon={Copy} aria-label={`Copy: ${label}`} onClick={() => copyText(url)}>
            Copy
          </Button>
          {"share" in navigator && (
            <IconButton icon={Share2} label={`Share: ${label}`} onClick={() => shareLink(url)} />
          )}
        </div>
      )}
    />
  );
}
