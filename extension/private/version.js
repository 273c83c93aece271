import { t } from "../common/i18n.js";

/**
 * Releases fit together when they share the major number, and before 1.0 the minor number too.
 * @param {string} version
 */
function releaseLine(version) {
  const [major, minor] = version.split(".").map((part) => Number.parseInt(part, 10));
  return [major, major === 0 ? minor : 0];
}

/**
 * Which of the two to update, or undefined if the extension and the server fit.
 * @param {unknown} serverVersion
 */
export function describeMisfit(serverVersion) {
  const own = chrome.runtime.getManifest().version;
  if (typeof serverVersion !== "string") return t("serverForeign", 200);
  const [ownMajor, ownMinor] = releaseLine(own);
  const [major, minor] = releaseLine(serverVersion);
  if (major === ownMajor && minor === ownMinor) return undefined;
  const serverIsNewer = (major - ownMajor || minor - ownMinor) > 0;
  return t(serverIsNewer ? "updateExtension" : "updateServer", own, serverVersion);
}
