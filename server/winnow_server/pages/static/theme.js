// The extension follows YouTube's own sign of a dark theme, so the demo gives it too.
const dark = matchMedia("(prefers-color-scheme: dark)");
const follow = () => document.documentElement.toggleAttribute("dark", dark.matches);
dark.addEventListener("change", follow);
follow();
