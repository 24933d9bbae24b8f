import { FolderOpen } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, type ButtonLook } from "./button";
import { classes } from "./classes";

/** Hands the visitor a file. The browser makes its name safe. */
export function download(name: string, content: Uint8Array | string, type: string): void {
  const link = document.createElement("a");
  const part = typeof content === "string" ? content : new Uint8Array(content);
  link.href = URL.createObjectURL(new Blob([part], { type }));
  link.download = name;
  link.click();
  // No event tells when the browser has read it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

interface FileButtonProps extends ButtonLook {
  accept?: string;
  multiple?: boolean;
  /** Called for each file. */
  onFile: (file: File) => void;
}

export function FileButton({ accept, multiple, onFile, ...look }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  const take = (chooser: HTMLInputElement) => {
    for (const file of chooser.files ?? []) onFile(file);
    // So that choosing the same file again is a change.
    chooser.value = "";
  };
  return (
    <>
      <Button icon={FolderOpen} {...look} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={(event) => take(event.currentTarget)}
      />
    </>
  );
}

interface FileDropProps {
  /** Called for each file. */
  onFile: (file: File) => void;
  class?: string;
  children: ComponentChildren;
}

/** Takes the files that are dropped on its children. Put a `FileButton` among them. */
export function FileDrop({ onFile, children, ...props }: FileDropProps) {
  const [isOver, setOver] = useState(false);
  const hover = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setOver(true);
  };
  const drop = (event: DragEvent) => {
    setOver(false);
    for (const file of event.dataTransfer?.files ?? []) {
      event.preventDefault();
      onFile(file);
    }
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a `FileButton` serves the keyboard.
    <div
      class={classes("file-drop", isOver && "over", props.class)}
      onDragOver={hover}
      onDragLeave={() => setOver(false)}
      onDrop={drop}
    >
      {children}
    </div>
  );
}
