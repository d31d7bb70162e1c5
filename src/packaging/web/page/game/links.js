// A game rides in a link's fragment, which the browser never sends to the server.

/** @param {string} game The text of a record. */
export function linkTo(game) {
  const link = new URL(location.href);
  link.searchParams.delete("table");
  link.hash = new URLSearchParams({ game }).toString();
  return link.href;
}

/**
 * @param {string} text
 * @returns {string | null} The record, if the text is such a link.
 */
export function gameInLink(text) {
  const fragment = /^https?:[^\s#]*#(.*)$/.exec(text.trim())?.[1];
  return new URLSearchParams(fragment).get("game");
}

/** @param {Tab} tab */
export function connectLinks(tab) {
  const follow = () => {
    const game = gameInLink(location.href);
    if (game !== null) {
      // A reload then goes on with the game, and does not start it over from the link.
      history.replaceState(null, "", location.pathname + location.search);
      tab.openLink(game);
    }
  };
  addEventListener("hashchange", follow);
  follow();
}
