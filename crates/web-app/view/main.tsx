import { render } from "preact";
import { reportUncaught } from "./shell/failure";
import { Frame } from "./shell/frame";
import { keepOffline } from "./shell/offline";
import { followTheme } from "./ui/theme";

reportUncaught();
followTheme();
const root = document.getElementById("app");
if (root) render(<Frame />, root);

// If this fails, the page still works online, and tries again on the next visit.
keepOffline(import.meta.url).catch((error: unknown) => {
  console.warn("The page is not kept for use offline.", error);
});
