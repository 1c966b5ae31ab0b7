/** A program went past a limit, or tried something that is not allowed. */
export class Refusal extends Error {
  override name = "Refusal";
}

/** Thrown at whatever is left of a program that has ended, so that it unwinds. */
export class ProgramEnded extends Error {
  override name = "ProgramEnded";
  override message = "The program has ended.";
}
