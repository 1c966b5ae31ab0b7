/**
 * Lets only so many lock-step worlds tick at once, each for a while. Where many worlds and bots share a core tick by
 * tick, none finds its data in the processor's caches.
 */
const TURN_MS = 100;

export interface Turn {
  /** Its time is up, or it was ended. */
  readonly isOver: boolean;
  end(): void;
}

export class Turns {
  private free: number;
  private readonly waiting: (() => void)[] = [];

  constructor(atOnce: number) {
    this.free = atOnce;
  }

  /** A turn ends by the clock, so a bot that hangs holds up no other world. */
  async take(): Promise<Turn> {
    if (this.free > 0) this.free--;
    else await new Promise<void>((resolve) => this.waiting.push(resolve));
    const turn = {
      isOver: false,
      end: () => {
        if (turn.isOver) return;
        turn.isOver = true;
        clearTimeout(timer);
        const next = this.waiting.shift();
        if (next) next();
        else this.free++;
      },
    };
    const timer = setTimeout(turn.end, TURN_MS);
    return turn;
  }
}
