// An undo history of whole states, so that one Ctrl-Z covers typing, a paste and a change of receipts alike.

const PAUSE_MS = 1000;
const MOST_STEPS = 500;

export class UndoHistory {
  #past = [];
  #future = [];
  #run = { kind: null, at: 0 };

  /** `capture` returns a copy of the present state, and `restore` puts one back. */
  constructor(capture, restore) {
    this.capture = capture;
    this.restore = restore;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Call before each change. Changes of one `kind` with no pause between them are one step. */
  remember(kind = null) {
    const continues = kind && kind === this.#run.kind && performance.now() - this.#run.at < PAUSE_MS;
    if (!continues) this.#past = [...this.#past.slice(-MOST_STEPS), this.capture()];
    this.#run = { kind, at: performance.now() };
    this.#future = [];
  }

  undo() {
    this.#step(this.#past, this.#future);
  }

  redo() {
    this.#step(this.#future, this.#past);
  }

  #step(from, to) {
    if (!from.length) return;
    to.push(this.capture());
    this.#run = { kind: null, at: 0 };
    this.restore(from.pop());
  }
}
