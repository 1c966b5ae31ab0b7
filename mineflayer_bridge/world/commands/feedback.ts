import type { Entity } from "../entities/entity.ts";
import { type Text, translate } from "../text.ts";

type Part = Text | string | number;

/** Vanilla's feedback for a command with targets: it names a single one, and counts several. */
export function about(targets: Entity[], key: string, parts: (who: Part) => Part[] = (who) => [who]): Text {
  const single = targets.length === 1;
  return translate(
    `${key}.${single ? "single" : "multiple"}`,
    ...parts(single ? targets[0].displayName : targets.length),
  );
}
