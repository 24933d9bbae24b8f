import { SettingsForm } from "../game/settings-form";
import { StorageNotice } from "../game/storage-notice";
import { Page } from "../ui/page";

export function Screen() {
  return (
    <Page title="Settings">
      <StorageNotice />
      <div class="card">
        <SettingsForm />
      </div>
    </Page>
  );
}
