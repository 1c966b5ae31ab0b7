/** What a program said, logged and was told by its primitives. A long log keeps its beginning and its end. */
const MAX_LINE_LENGTH = 1000;
const LINES_AT_EACH_END = 100;

export class ChatLog {
  private readonly onLine: (line: string) => void;
  private readonly head: string[] = [];
  private readonly tail: string[] = [];
  private omitted = 0;

  constructor(onLine: (line: string) => void) {
    this.onLine = onLine;
  }

  add(text: string): void {
    const line = (text.length > MAX_LINE_LENGTH ? `${text.slice(0, MAX_LINE_LENGTH)}…` : text).toWellFormed();
    this.onLine(line);
    (this.head.length < LINES_AT_EACH_END ? this.head : this.tail).push(line);
    if (this.tail.length > LINES_AT_EACH_END) {
      this.tail.shift();
      this.omitted++;
    }
  }

  lines(): string[] {
    return [...this.head, ...(this.omitted ? [`(${this.omitted} lines left out)`] : []), ...this.tail];
  }
}
