// Runs when the person asks for the reviews of one page.
import(chrome.runtime.getURL("reviews/main.js")).then(({ start }) => start("asked"));
