// The secret comes in the address's fragment, which no request carries, and is then kept for this tab only.
function takeSecret() {
  if (!location.hash) return;
  sessionStorage.setItem("secret", location.hash.slice(1));
  history.replaceState(null, "", "/");
}

takeSecret();
addEventListener("hashchange", () => {
  takeSecret();
  location.reload();
});

/**
 * @param {string} path
 * @param {object} [body] makes it a POST
 */
export async function ask(path, body) {
  const headers = {
    "X-Winnow-Secret": sessionStorage.getItem("secret") ?? "",
    "Content-Type": "application/json",
  };
  const method = body ? "POST" : "GET";
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Error("Winnow has stopped. Run `winnow channel review` again.");
  });
  if (!response.ok) throw new Error((await response.json()).error.message);
  return response.headers.get("Content-Type")?.includes("json") ? response.json() : response.text();
}
