/**
 * @import { Decision } from "./decide.js"
 * @import { Entry } from "./section.js"
 */
import { t } from "../common/i18n.js";

/**
 * What the badge says and why. Undefined for an ordinary comment, which gets no badge.
 * @param {Entry} entry
 * @param {Decision} decision
 * @returns {{ label: string, reasons: string[] } | undefined}
 */
export function wordingOf({ verdict, comment }, { spam, by, phrase = "" }) {
  const author = comment.author ?? "";
  if (by === "correction") {
    return { label: t(spam ? "markedSpam" : "markedHam"), reasons: [t("reasonCorrection")] };
  }
  if (by === "phrase") return { label: t("markBlockedPhrase"), reasons: [t("reasonPhrase", phrase)] };
  if (by === "author" && spam) return { label: t("markBlocked"), reasons: [t("reasonBlocked", author)] };
  if (by === "author" && verdict?.spam)
    return { label: t("markAllowed"), reasons: [t("reasonAllowed", author)] };
  if (!spam) return undefined;
  const label = t(`kind_${verdict?.kind}`) || t("kind_other");
  return { label, reasons: verdict?.reasons?.map(({ text }) => text) ?? [] };
}
