import { Line } from "./line.js";

/** The page's own address, with no table and no game in it. */
function pageServer() {
  return new URL(".", location.href).href;
}

/** @type {PageNetwork} */
export const network = {
  makeLine: (longestMessage) => new Line(longestMessage),
  pageServer,
  invitation() {
    const code = new URLSearchParams(location.search).get("table");
    return code === null ? "" : `${pageServer()}?${new URLSearchParams({ table: code })}`;
  },
  noteTable(link) {
    const address = new URL(location.href);
    // A table on another server is found again by the seat that the game has stored.
    address.search = link.startsWith(`${pageServer()}?`) ? new URL(link).search : "";
    history.replaceState(null, "", address);
  },
};
