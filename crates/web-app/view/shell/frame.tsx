import { Confirmation, openDialogs } from "../ui/dialog";
import { Toasts } from "../ui/toast";
import { Navigation } from "./navigation";
import { Outlet } from "./outlet";

/** The bar at the top, and the screen below it. */
export function Frame() {
  return (
    <>
      <header class="bar">
        <button type="button" class="button skip" onClick={skipToScreen}>
          Skip to the screen
        </button>
        <span class="brand">
          <img src="icon.svg" alt="" width={26} height={26} />
          Sudoku
        </span>
        <Navigation />
      </header>
      <Outlet />
      <Overlays />
    </>
  );
}

/** It cannot be a link, as the fragment holds the route. */
function skipToScreen(): void {
  document.querySelector("main")?.focus();
}

function Overlays() {
  return (
    <>
      <Confirmation />
      {openDialogs.value.length === 0 && <Toasts />}
    </>
  );
}
