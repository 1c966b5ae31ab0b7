/** Lets promises and streams run without a turn of the event loop, which would cost more than an idle tick does. */

interface NodeInsides {
  /** Runs the callbacks of `process.nextTick` and of promises, and reports unhandled rejections. */
  _tickCallback(): void;
  /** Emits `uncaughtException`, and clears up after the callback that threw. */
  _fatalException(error: unknown): void;
}

/** Runs all that is due, until promises and streams are quiet. From a promise's own callback it cannot. */
export function settle(): void {
  const node = process as unknown as NodeInsides;
  for (;;) {
    try {
      node._tickCallback();
      return;
    } catch (error) {
      node._fatalException(error);
    }
  }
}
