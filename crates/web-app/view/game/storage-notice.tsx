import { Download } from "lucide-preact";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { exportEverything } from "./files";
import { unsaved } from "./state";

/** Says that the browser refuses to store something, for as long as it does. */
export function StorageNotice() {
  if (!unsaved.value) return null;
  const action = (
    <Button small icon={Download} onClick={exportEverything}>
      Export
    </Button>
  );
  return (
    <Notice tone="warning" action={action}>
      <strong>Not saved:</strong> {unsaved.value}.
    </Notice>
  );
}
