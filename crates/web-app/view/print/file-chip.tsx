import { FileText, X } from "lucide-preact";
import { IconButton } from "../ui/button";

/** A file that the visitor has chosen. */
export function FileChip({ file, onRemove }: { file: File; onRemove: () => void }) {
  return (
    <div class="print-file">
      <FileText />
      <span>{file.name}</span>
      <IconButton small icon={X} label={`Remove ${file.name}`} onClick={onRemove} />
    </div>
  );
}
