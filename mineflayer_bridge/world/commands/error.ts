/** A command that could not be carried out. Its message is for whoever gave it. */
export class CommandError extends Error {}
