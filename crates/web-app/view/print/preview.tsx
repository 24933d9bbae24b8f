import { ChevronLeft, ChevronRight, FileText } from "lucide-preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PrintReport } from "../engine/worker";
import { IconButton } from "../ui/button";
import { classes } from "../ui/classes";

/** The first pages of the PDF and its cover, one at a time. */
export function Preview({ report, isStale }: { report?: PrintReport; isStale: boolean }) {
  const [turned, setTurned] = useState<{ report?: PrintReport; at: number }>({ at: 0 });
  const views = useMemo(() => (report ? viewsOf(report) : []), [report]);
  const at = turned.report === report ? turned.at : firstPageOf(report);
  const view = views[at];
  const address = useAddress(view?.svg);
  if (!view) {
    return (
      <div class="print-desk">
        <p class="print-blank">
          <FileText />
          The first pages show here.
        </p>
      </div>
    );
  }
  const turn = (by: number) => views[at + by] && setTurned({ report, at: at + by });
  return (
    <figure class={classes("print-desk", isStale && "stale")}>
      <img src={address} alt={`Preview: ${view.name}`} />
      <figcaption>
        <IconButton
          small
          icon={ChevronLeft}
          label="Previous page"
          aria-disabled={at === 0}
          onClick={() => turn(-1)}
        />
        <span aria-live="polite">{view.name}</span>
        <IconButton
          small
          icon={ChevronRight}
          label="Next page"
          aria-disabled={at === views.length - 1}
          onClick={() => turn(1)}
        />
      </figcaption>
    </figure>
  );
}

function firstPageOf(report?: PrintReport): number {
  return report?.cover ? 1 : 0;
}

function viewsOf({ pages, cover, pageCount }: PrintReport) {
  const views = pages.map((svg, at) => {
    const isCut = at === pages.length - 1 && pages.length < pageCount;
    return { svg, name: `Page ${at + 1} of ${pageCount}${isCut ? ": the PDF has the rest" : ""}` };
  });
  return cover ? [{ svg: cover, name: "Cover" }, ...views] : views;
}

/** As an image, an SVG can run nothing and fetch nothing. */
function useAddress(svg = ""): string {
  const address = useMemo(
    () => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })),
    [svg],
  );
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return address;
}
