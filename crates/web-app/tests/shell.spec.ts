import { expect, test } from "./harness";

test("the frame keeps its theme", async ({ page, app }) => {
  await page.goto("#/nowhere");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
  await page.getByRole("button", { name: "More" }).click();
  await app.expectAccessible();
  await app.screenshot("frame");
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(27, 30, 40)");
});
