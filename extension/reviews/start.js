// Content scripts cannot be modules, but they can import one. The manifest runs this on the known sites.
import(chrome.runtime.getURL("reviews/main.js")).then(({ start }) => start("known"));
