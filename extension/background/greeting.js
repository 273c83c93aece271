import { loadSettings } from "../common/settings.js";
import { describeMisfit } from "../private/version.js";
import { callServer } from "./api.js";
import { reloadIfUpdated } from "./update.js";

/** @param {string} address */
const placeOf = (address) => new URL(address).host.replace("localhost", "127.0.0.1");

/**
 * What the start page needs for its ticks. It never learns the address of another server.
 * @param {string} pageAddress
 * @returns {Promise<{ usesThisServer: boolean, problem?: string } | undefined>}
 */
export async function greet(pageAddress) {
  if (await reloadIfUpdated()) return undefined;
  const { serverUrl } = await loadSettings(["serverUrl"]);
  if (placeOf(serverUrl) !== placeOf(pageAddress)) return { usesThisServer: false };
  const reply = await callServer("health");
  return {
    usesThisServer: true,
    problem: "data" in reply ? describeMisfit(reply.data.version) : reply.message,
  };
}
