import type { Route } from "@playwright/test";
import { expect, test } from "./harness";

const PUZZLE = "002070100040000070901204805004050700260000013007030200108906507020000090009010600";

test("the frame keeps its theme, and is an app to install @phone", async ({ page, app }) => {
  await page.goto("#/no%such/page?%");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
  await page.getByRole("button", { name: "More" }).click();
  await app.screenshot("frame");
  await page.getByRole("radio", { name: "Dark" }).check();
  await app.expectAccessible();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(27, 30, 40)");

  const devtools = await page.context().newCDPSession(page);
  const { errors, data = "" } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icons: { src: string; sizes: string }[] = JSON.parse(data).icons;
  expect(icons.map(({ sizes }) => sizes)).toEqual(["192x192", "512x512", "512x512"]);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }

  const notices = await (await page.request.get("licences.txt")).text();
  for (const part of ["SIL OPEN FONT LICENSE", "preact 11", "tiny-skia v"]) {
    expect(notices).toContain(part);
  }
});

test("a failed download or a crashed worker is a message, and can be tried again", async ({
  page,
}) => {
  const again = page.getByRole("button", { name: "Try again" });
  await page.route("**/worker_bg*", (route) => route.abort());
  await page.goto(`#/solve?puzzle=${PUZZLE}`);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.unrouteAll();

  await page.route("**/worker_bg*", (route) => route.fulfill({ body: "<html>" }), { times: 1 });
  await Promise.all([
    page.waitForEvent("worker").then((it) => it.waitForEvent("close")),
    again.click(),
  ]);
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");

  // The next worker traps, as one does that runs out of memory.
  const trap = `WebAssembly.Instance = function () { throw new WebAssembly.RuntimeError("trap") };`;
  const sabotage = async (route: Route) =>
    route.fulfill({
      contentType: "text/javascript",
      body: trap + (await (await route.fetch()).text()),
    });
  await page.route("**/thread-*", sabotage, { times: 1 });
  await again.click();
  await expect(page.getByRole("alert")).toContainText("ran out of memory");
  await again.click();
  await expect(page.getByText(/one solution/i).first()).toBeVisible();

  await page.route("**/assets/*.js", (route) => route.abort());
  await page.getByRole("link", { name: "Classroom" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.unrouteAll();

  // A browser without SIMD finds the module invalid.
  await page.route("**/page_bg*", (route) => route.fulfill({ body: "\0asm?" }));
  await page.getByRole("button", { name: "Reload the page" }).click();
  await expect(page.getByRole("alert")).toContainText("needs WebAssembly with SIMD");
});
