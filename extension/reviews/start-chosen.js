// Runs on the sites that the person has chosen.
import(chrome.runtime.getURL("reviews/main.js")).then(({ start }) => start("chosen"));
