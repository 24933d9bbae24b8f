import { RotateCw } from "lucide-preact";
import { messageOf } from "../engine/failure";
import { Button } from "../ui/button";
import { Notice } from "../ui/notice";
import { Page } from "../ui/page";
import { toast } from "../ui/toast";

const reload = () => location.reload();

/** Stands in for a screen that did not load, or that threw. */
export function Failure({ error }: { error: unknown }) {
  return (
    <Page title="This screen cannot be shown" lead="Your saved games are not affected.">
      <Notice tone="danger">{messageOf(error)}</Notice>
      <div class="row">
        <Button variant="primary" icon={RotateCw} onClick={reload}>
          Reload the page
        </Button>
      </div>
    </Page>
  );
}

/** Shows the errors that nothing caught, which would otherwise look like a dead button. */
export function reportUncaught(): void {
  const report = (error: unknown) => {
    if (!(error instanceof Error) || error.name === "AbortError") return;
    const action = { label: "Reload", run: reload };
    toast(`Something went wrong: ${error.message}`, { tone: "danger", action });
  };
  addEventListener("error", (event) => report(event.error));
  addEventListener("unhandledrejection", (event) => report(event.reason));
}
