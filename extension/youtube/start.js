// Of the site's frames only the chat has comments. Players embedded in other sites are left alone.
if (window === window.top || location.pathname.startsWith("/live_chat")) {
  // Content scripts cannot be modules, but they can import one.
  import(chrome.runtime.getURL("youtube/main.js"));
}
