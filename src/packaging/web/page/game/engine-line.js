/** The page's end of the line to the engines, which answer requests in turn in a Web Worker. */
export class EngineLine {
  #worker;
  /** @type {Map<string, (json: string) => void>} Who waits for each ticket. */
  #listeners = new Map();
  /** @type {Promise<never>} Rejected if the worker breaks down. */
  failure;

  /**
   * @param {Blob} script
   * @param {WebAssembly.Module} program
   */
  constructor(script, program) {
    this.#worker = new Worker(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
    this.#worker.postMessage(program);
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.failure = new Promise((_, reject) => {
      this.#worker.onerror = (event) => reject(new Error(event.message || "its engine failed"));
    });
  }

  /**
   * @param {string} json
   * @param {(json: string, ticket: string) => void} listener Gets each reply.
   * @returns {string} The request's ticket.
   */
  ask(json, listener) {
    const ticket = URL.createObjectURL(new Blob());
    this.#listeners.set(ticket, (reply) => listener(reply, ticket));
    this.#worker.postMessage({ json, ticket });
    return ticket;
  }

  /**
   * The request is answered with the best that has been found.
   * @param {string} ticket
   */
  stop(ticket) {
    URL.revokeObjectURL(ticket);
    this.#worker.postMessage({ stop: ticket });
  }

  /** @param {EngineMessage} message */
  #receive({ ticket, reply }) {
    if (reply === undefined) {
      this.#listeners.delete(ticket);
      this.stop(ticket);
    } else {
      this.#listeners.get(ticket)?.(reply);
    }
  }
}
