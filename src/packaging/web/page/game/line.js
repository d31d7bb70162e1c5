/** @typedef {{kind: "opened" | "message" | "closed", text: string}} LineEvent */

/** A server that sends more than the game takes in cannot fill the memory. */
const mostWaiting = 500;

/** One WebSocket at a time to a friend's table. Its events wait until the game asks for them. */
export class Line {
  #longestMessage;
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {LineEvent[]} */
  #events = [];

  /** @param {number} longestMessage */
  constructor(longestMessage) {
    this.#longestMessage = longestMessage;
  }

  /** @param {string} address */
  open(address) {
    this.close();
    try {
      this.#socket = new WebSocket(address);
    } catch {
      this.#fail("this page is not allowed to reach it; a secure page needs an https link");
      return;
    }
    this.#socket.onopen = () => this.#events.push({ kind: "opened", text: "" });
    this.#socket.onclose = () => this.#events.push({ kind: "closed", text: "" });
    this.#socket.onmessage = ({ data }) => this.#receive(data);
  }

  /** @param {string} text */
  send(text) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(text);
    }
  }

  close() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    this.#socket = undefined;
    this.#events = [];
  }

  nextEvent() {
    return this.#events.shift();
  }

  /** @param {unknown} data */
  #receive(data) {
    if (typeof data === "string" && data.length <= this.#longestMessage && this.#events.length < mostWaiting) {
      this.#events.push({ kind: "message", text: data });
    } else {
      this.#fail("the server sends what it should not");
    }
  }

  /** @param {string} why */
  #fail(why) {
    this.close();
    this.#events.push({ kind: "closed", text: why });
  }
}
