// Content scripts cannot be modules, but they can import one.
import(chrome.runtime.getURL("reviews/main.js"));
