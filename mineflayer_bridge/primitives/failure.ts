/** A primitive could not do what it was asked. The message says what is missing, for a model to act on. */
export class PrimitiveError extends Error {
  override name = "PrimitiveError";
}

/** There was too little of something. The original Voyager's primitives only say so in chat. */
export class Shortfall extends PrimitiveError {
  /** The largest count that would have worked, where nothing has been done yet. */
  readonly possible: number;

  constructor(message: string, possible = 0) {
    super(message);
    this.possible = possible;
  }
}
