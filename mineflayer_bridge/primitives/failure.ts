/** A primitive could not do what it was asked. The message says what is missing, for a model to act on. */
export class PrimitiveError extends Error {
  override name = "PrimitiveError";
}
