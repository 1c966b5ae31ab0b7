/** Failures that Python tells apart, by their HTTP status. Each message is one line that names the cause. */

export class HttpError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export const badRequest = (message: string) => new HttpError(400, message);
export const notFound = (message: string) => new HttpError(404, message);
export const refused = (message: string) => new HttpError(422, message);
export const unreachable = (message: string) => new HttpError(502, message);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
