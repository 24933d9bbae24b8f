import { expect, test } from "./harness";

test.use({ serviceWorkers: "allow" });

test("the page works offline after the first visit", async ({ page, host }) => {
  await page.goto("#/nowhere");
  await page.getByRole("button", { name: "More" }).click();
  await expect(page.getByText("Works offline")).toBeVisible();
  host.stop();
  await page.reload();
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
});
