// A link gives the token as #token=…, which a browser sends to no server. The tab keeps it for reloads.

const prefix = "#token=";
const key = "hearthgrid/token";

export function keepToken(token) {
  try {
    sessionStorage.setItem(key, token);
  } catch {
    // Where storage is blocked, a reload asks for the token again.
  }
  return token;
}

// Returns the link's token and takes it out of the address bar, or else returns the one that was kept, or "".
export function takeToken() {
  if (location.hash.startsWith(prefix)) {
    const token = decoded(location.hash.slice(prefix.length)).trim();
    history.replaceState(null, "", location.pathname);
    return keepToken(/^[!-~]{1,1024}$/.test(token) ? token : ""); // For one that cannot be a token, the player is asked.
  }
  try {
    return sessionStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

// A % that begins no escape stands for itself. Tokens are ASCII, so each escape is one character.
function decoded(text) {
  return text.replace(/%[2-7][0-9a-f]/gi, decodeURIComponent);
}

// A link that differs only in its token does not load the page again by itself.
addEventListener("hashchange", () => {
  if (location.hash.startsWith(prefix)) {
    location.reload();
  }
});
