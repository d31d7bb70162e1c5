// The Web Worker. The linker puts this after Emscripten's script for the engines.

/**
 * @typedef {object} Watch How a search learns that the page has stopped it.
 * @property {number} interval Milliseconds between looks. Hurry Up should answer within 100.
 * @property {unknown} look The function that the program imports.
 * @property {(answer: AnswerRequest) => AnswerRequest} enter
 */

/**
 * A busy worker gets no messages, and sharing memory needs special headers. But it can see that
 * the page has revoked a blob's address, so each request comes with one as its ticket.
 * @param {string} ticket
 */
function isRevoked(ticket) {
  const request = new XMLHttpRequest();
  request.open("GET", ticket, false);
  try {
    request.send();
    return false;
  } catch {
    return true;
  }
}

/**
 * Each look takes some milliseconds, so this is for browsers that cannot pause WebAssembly.
 * @param {() => string} ticket
 * @returns {Watch}
 */
function watchTickets(ticket) {
  // Where no ticket can be read, a search should run its course, and not end at once.
  const readsTickets = !isRevoked(URL.createObjectURL(new Blob()));
  return { interval: 40, look: () => readsTickets && isRevoked(ticket()), enter: (answer) => answer };
}

/**
 * Pauses the search just long enough for messages to come in.
 * @param {() => boolean} isStopped
 * @returns {Watch}
 */
function watchMessages(isStopped) {
  const { port1, port2 } = new MessageChannel();
  const look = () =>
    new Promise((resume) => {
      port1.onmessage = () => resume(isStopped());
      port2.postMessage(null);
    });
  return { interval: 15, look: new WebAssembly.Suspending(look), enter: WebAssembly.promising };
}

/** Answers requests one after another. */
class Desk {
  /** @type {Set<string>} The tickets that are neither answered nor stopped. */
  #wanted = new Set();
  #ticket = "";
  #watch =
    "Suspending" in WebAssembly
      ? watchMessages(() => !this.#wanted.has(this.#ticket))
      : watchTickets(() => this.#ticket);
  /** @type {Promise<(request: EngineRequest) => Promise<void>>} Settles when its work is done. */
  #free;

  /** @param {WebAssembly.Module} program */
  constructor(program) {
    this.#free = this.#start(program);
  }

  /** @param {EngineRequest | EngineStop} message */
  receive(message) {
    if ("stop" in message) {
      this.#wanted.delete(message.stop);
      return;
    }
    this.#wanted.add(message.ticket);
    this.#free = this.#free.then(async (answer) => {
      await answer(message).catch(reportError);
      return answer;
    });
  }

  /** @param {WebAssembly.Module} program */
  async #start(program) {
    const module = await createEngine({
      instantiateWasm: (imports, done) => {
        Object.assign(imports.env ?? {}, { is_stopped_by_page: this.#watch.look });
        return WebAssembly.instantiate(program, imports).then(done, reportError);
      },
    });
    const engine = module._new_engine();
    const answer = this.#watch.enter(module._answer_request);
    return async (/** @type {EngineRequest} */ { json, ticket }) => {
      this.#ticket = ticket;
      module.request = { json, reply: (reply) => postMessage({ ticket, reply }) };
      await answer(engine, this.#watch.interval);
      this.#wanted.delete(ticket);
      postMessage({ ticket });
    };
  }
}

// The first message is the program.
onmessage = (first) => {
  const desk = new Desk(first.data);
  onmessage = ({ data }) => desk.receive(data);
};
