import type { AnyNode } from "acorn";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** The name in `a.name`, `a["name"]` or `{ name: … }`, when it is written out. */
export function keyName(key: AnyNode, computed: boolean): string | undefined {
  const name = !computed && key.type === "Identifier" ? key.name : literalValue(key);
  return typeof name === "string" ? name : undefined;
}

/** The value of an expression that is plain data, or undefined. */
export function literalValue(node: AnyNode | null): Json | undefined {
  switch (node?.type) {
    case "Literal":
      return node.value instanceof RegExp || typeof node.value === "bigint" ? undefined : node.value;
    case "TemplateLiteral":
      return node.expressions.length === 0 ? node.quasis[0].value.cooked : undefined;
    case "UnaryExpression": {
      const value = literalValue(node.argument);
      return node.operator === "-" && typeof value === "number" ? -value : undefined;
    }
    case "ArrayExpression": {
      const values = node.elements.map(literalValue);
      return values.every((value) => value !== undefined) ? values : undefined;
    }
    case "ObjectExpression": {
      const entries = node.properties.map((part) =>
        part.type === "Property" ? [keyName(part.key, part.computed), literalValue(part.value)] : [undefined],
      );
      return entries.some((entry) => entry.includes(undefined)) ? undefined : Object.fromEntries(entries);
    }
    default:
      return undefined;
  }
}
