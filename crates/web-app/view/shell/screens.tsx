/** Each `NAME/screen.tsx` is the screen at `#/NAME`, and is fetched when it is first shown. */

import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { DownloadError } from "../engine/failure";
import { loadPageModule } from "../engine/page";
import { LinkButton } from "../ui/button";
import { Page } from "../ui/page";
import { href } from "../ui/route";

const IMPORTS = import.meta.glob<ComponentType>("../*/screen.tsx", { import: "Screen" });

const loaded = signal<ReadonlyMap<string, ComponentType>>(new Map());

/** Settles when the first screen has arrived. */
export const firstScreen = new Promise<void>((resolve) => {
  loaded.subscribe((screens) => screens.size > 0 && resolve());
});

/** The screen of this name, if it is here. */
export function screenNamed(name: string): ComponentType | undefined {
  return loaded.value.get(name);
}

export async function loadScreen(name: string): Promise<void> {
  // A screen may use the module as soon as it is imported.
  await loadPageModule();
  const screen = await IMPORTS[`../${name}/screen.tsx`]?.().catch((error: unknown) => {
    throw error instanceof TypeError ? new DownloadError(error) : error;
  });
  loaded.value = new Map(loaded.peek()).set(name, screen ?? NotFound);
}

function NotFound() {
  return (
    <Page title="No such page" lead="The link may have been cut short or mistyped.">
      <div class="row">
        <LinkButton variant="primary" href={href("play")}>
          Play a game
        </LinkButton>
      </div>
    </Page>
  );
}
