import { BUILD } from "./build.js";

/**
 * `winnow setup` rewrites the loaded folder, build.js last, but a browser runs the old code until told.
 * @returns {Promise<boolean>} whether the extension is about to reload
 */
export async function reloadIfUpdated() {
  const onDisk = await fetch("/background/build.js", { cache: "no-store" })
    .then((response) => response.text())
    .catch(() => "");
  const build = onDisk.match(/"(\w+)"/)?.[1];
  const isUpdated = build !== undefined && build !== BUILD;
  if (isUpdated) chrome.runtime.reload();
  return isUpdated;
}
