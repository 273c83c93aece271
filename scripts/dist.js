/**
 * Builds the store zips in dist/. With --lint, has Mozilla's linter check the Firefox one instead.
 *
 * One manifest loads in both browsers, but each store objects to the keys meant for the other.
 */
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import webExt from "web-ext";

const EXTENSION = fileURLToPath(new URL("../extension", import.meta.url));
const DIST = fileURLToPath(new URL("../dist", import.meta.url));
const UNWANTED_KEYS = {
  chromium: ["key", "browser_specific_settings", "scripts"],
  firefox: ["key", "minimum_chrome_version", "service_worker"],
};

/**
 * @param {keyof typeof UNWANTED_KEYS} browser
 * @param {(sourceDir: string) => Promise<unknown>} use
 */
async function withCopyFor(browser, use) {
  const folder = await mkdtemp(join(tmpdir(), "winnow-"));
  try {
    await cp(EXTENSION, folder, { recursive: true });
    const path = join(folder, "manifest.json");
    const manifest = JSON.parse(await readFile(path, "utf8"), (key, value) =>
      UNWANTED_KEYS[browser].includes(key) ? undefined : value,
    );
    await writeFile(path, JSON.stringify(manifest, null, 2));
    await use(folder);
  } finally {
    await rm(folder, { recursive: true });
  }
}

if (process.argv.includes("--lint")) {
  await withCopyFor("firefox", async (sourceDir) => {
    const { summary } = await webExt.cmd.lint({ sourceDir, boring: true }, { shouldExitProgram: false });
    if (summary.errors + summary.warnings > 0) process.exitCode = 1;
  });
} else {
  for (const browser of Object.keys(UNWANTED_KEYS)) {
    await withCopyFor(browser, async (sourceDir) => {
      const filename = `winnow-${browser}-{version}.zip`;
      const built = await webExt.cmd.build(
        { sourceDir, artifactsDir: DIST, filename, overwriteDest: true },
        { showReadyMessage: false },
      );
      console.log(built.extensionPath);
    });
  }
}
