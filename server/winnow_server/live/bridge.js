// Added to a throwaway copy of the extension, so that the browser's driver can ask it from inside a page.
document.addEventListener("winnow-ask", async () => {
  const statuses = await chrome.runtime.sendMessage({ type: "report" });
  document.dispatchEvent(new CustomEvent("winnow-answer", { detail: JSON.stringify(statuses) }));
});
