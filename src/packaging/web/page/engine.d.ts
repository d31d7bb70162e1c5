// What src/app/shell/browser/engine/main.cpp exports, and what passes between page and worker.

interface EngineRequest {
  json: string;
  /** A blob's address. The search stops when it is revoked. */
  ticket: string;
}

interface EngineStop {
  /** The ticket, for a worker that can hear of it in mid-search. */
  stop: string;
}

/** With no reply, it is the last for its ticket. */
interface EngineMessage {
  ticket: string;
  reply?: string;
}

interface EmscriptenOptions {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): unknown;
}

type AnswerRequest = (engine: number, interval: number) => void | Promise<void>;

declare function createEngine(options: EmscriptenOptions): Promise<{
  request?: { json: string; reply(json: string): void };
  _new_engine(): number;
  _answer_request: AnswerRequest;
}>;

// JavaScript Promise Integration, which not every browser has.
declare namespace WebAssembly {
  const Suspending: new (look: () => Promise<unknown>) => object;
  function promising(answer: AnswerRequest): AnswerRequest;
}
