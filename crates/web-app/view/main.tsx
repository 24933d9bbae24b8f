import { render } from "preact";
import { reportUncaught } from "./shell/failure";
import { Frame } from "./shell/frame";
import { followTheme } from "./ui/theme";

reportUncaught();
followTheme();
const root = document.getElementById("app");
if (root) render(<Frame />, root);
