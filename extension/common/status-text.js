/** @import { Status } from "./status.js" */
import { t } from "./i18n.js";

/**
 * A status as one sentence, the same on the icon, in the popup and above the comments.
 * @param {Status} status
 */
export function describeStatus({ feature, state, total = 0, spam = 0, message = "" }) {
  const isComments = feature === "comments";
  switch (state) {
    case "off":
      return t("statusOff");
    case "offline":
      return t("serverOffAdvice");
    case "waiting":
      return t("statusWaiting");
    case "slow":
      return t("serverSlow");
    case "refused":
      return message;
    case "unreadable":
      return t(isComments ? "statusCommentsUnreadable" : "statusPageUnreadable");
    case "empty":
      return t(isComments ? "statusNoComments" : "statusNoReviews");
    case "ready":
      if (!isComments) return t(total === 1 ? "statusOneReview" : "statusReviews", total);
      return t(spam === 1 ? "statusOneSpam" : "statusSpam", spam, total);
  }
}
