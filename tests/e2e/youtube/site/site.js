/** The site's behaviour: it loads in batches, never reloads, and reuses its elements. */

const policy = globalThis.trustedTypes?.createPolicy("site", { createHTML: (html) => html });

function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = policy?.createHTML(html) ?? html;
  for (const avatar of template.content.querySelectorAll(".avatar")) {
    avatar.style.background = `hsl(${avatar.dataset.hue} 35% 45%)`;
  }
  return template.content;
}

globalThis.site = {
  parse,
  batchesLoaded: 0,

  open(layout, video) {
    const [markup, build] = layouts[layout];
    Object.assign(site, { markup: markups[markup], video });
    document.body.replaceChildren(parse(`<ytd-page-manager>${build(video)}</ytd-page-manager>`));
  },

  /** Tests find a comment by `data-test`, which Winnow does not read. */
  draw(comment) {
    const element = parse(site.markup.comment(comment, site.video.id)).firstElementChild;
    element.dataset.test = comment.id;
    return element;
  },

  element: (id) => document.querySelector(`[data-test="${id}"]`),

  add(comments, listIndex = 0) {
    const rows = document.querySelectorAll(".rows")[listIndex];
    const end =
      rows.lastElementChild?.localName === "ytd-continuation-item-renderer" ? rows.lastElementChild : null;
    for (const comment of comments) {
      const thread = parse(site.markup.thread("<br>"));
      thread.querySelector("br").replaceWith(site.draw(comment));
      const above = comment.reply_to && site.element(comment.reply_to);
      if (above) above.closest(":has(> .replies)").querySelector(":scope > .replies").append(thread);
      else rows.insertBefore(thread, end);
    }
  },

  /** Puts another comment into an element in place, leaving whatever an extension has added. */
  reuse(element, comment, parts = ["#published-time-text a", "#author-text", "#content-text"]) {
    const model = site.draw(comment);
    element.dataset.test = comment.id;
    for (const part of parts) {
      const [target, source] = [element, model].map((root) => root.querySelector(part));
      if (source.hasAttribute("href")) target.setAttribute("href", source.getAttribute("href"));
      const span = target.querySelector("span");
      if (span) span.firstChild.data = source.textContent;
    }
  },

  reuseAll(comments) {
    document.querySelectorAll("[data-test]").forEach((element, index) => {
      site.reuse(element, comments[index]);
    });
  },

  translate(id, text, state) {
    site.element(id).querySelector("#content-text").replaceChildren(text);
    site.element(id).querySelector(".translate-button").setAttribute("state", state);
  },

  /** The address changes first. The owner and the comments follow when the test says so. */
  navigate(video, path) {
    document.dispatchEvent(new CustomEvent("yt-navigate-start"));
    history.pushState(null, "", path);
    site.video = video;
    document.dispatchEvent(new CustomEvent("yt-navigate-finish"));
  },

  showOwner() {
    const { id, title, creator, creator_name } = site.video;
    const page = document.querySelector("ytd-page-manager > :not([hidden])");
    page.querySelector('a[href^="/@"]').setAttribute("href", `/${creator}`);
    page.querySelector("#text").textContent = creator_name;
    page.querySelector("h1")?.replaceChildren(title);
    for (const element of document.querySelectorAll("[video-id]:not([hidden])"))
      element.setAttribute("video-id", id);
  },

  /** Loads 20 more whenever the end of the list is in view. */
  loadEndlessly(text) {
    const end = document.querySelector("ytd-continuation-item-renderer");
    const observer = new IntersectionObserver((entries) => {
      if (!entries.at(-1).isIntersecting) return;
      const batch = site.batchesLoaded++;
      site.add(
        Array.from({ length: 20 }, (_, n) => ({ id: `c${batch}x${n}`, author: `@a${batch}x${n}`, text })),
      );
      observer.unobserve(end);
      observer.observe(end);
    });
    observer.observe(end);
  },
};

document.addEventListener("click", ({ target }) => {
  if (target.matches("ytcp-checkbox-lit")) target.toggleAttribute("checked");
  if (target.matches("#action-menu button")) site.menuOpenedFor = target.closest("[data-test]").dataset.test;
});
