import { CloudCheck, Download, RotateCw } from "lucide-preact";
import { install } from "./install";
import { isOutdated, worksOffline } from "./offline";

/** The foot of the menu: the page as an app. */
export function About() {
  return (
    <>
      {isOutdated.value && (
        <button type="button" class="menu-item" onClick={() => location.reload()}>
          <RotateCw />
          Update to the new version
        </button>
      )}
      {install.value && (
        <button type="button" class="menu-item" onClick={install.value}>
          <Download />
          Install as an app
        </button>
      )}
      <div class="menu-foot">
        {worksOffline.value && (
          <span>
            <CloudCheck />
            Works offline
          </span>
        )}
        <a href="licences.txt" target="_blank" rel="noopener">
          Licences
        </a>
      </div>
    </>
  );
}
