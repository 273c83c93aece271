// The start page loads this address in a hidden frame, again and again, until the extension answers there.
if (location.protocol === "http:" && location.pathname === "/winnow-demo/hello") {
  chrome.runtime.sendMessage({ type: "hello" }).then((greeting) => {
    if (greeting) window.parent.postMessage({ greeting }, location.origin);
  });
}
