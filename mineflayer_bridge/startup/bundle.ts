/** Joins a process's TypeScript into one CommonJS script. Packages stay where they are installed. */
import { readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Plugin } from "esbuild";
import { readSignatures } from "../bot/signatures.ts";

export const SOURCES = dirname(import.meta.dirname);

const TOP_LEVEL_LET = /^(?:export )?let [^=;]+/gm;

const plugin: Plugin = {
  name: "sources",
  setup({ onLoad }) {
    // Reading them takes a TypeScript parser, which no bot should have to load.
    onLoad({ filter: /bot[\\/]signatures\.ts$/ }, () => ({
      contents: `export const readSignatures = () => (${JSON.stringify(readSignatures())});`,
    }));
    // Each file goes on finding its neighbours from its own place.
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const meta = { url: pathToFileURL(path).href, dirname: dirname(path), filename: path };
      const contents = (await readFile(path, "utf8")).replace(
        /\bimport\.meta\.(url|dirname|filename)\b/g,
        (_, key: keyof typeof meta) => JSON.stringify(meta[key]),
      );
      return { contents, loader: "ts" };
    });
  },
};

/**
 * esbuild turns every top-level declaration into a `var`, whose value V8 must load and check at each use. This makes
 * constants of them again, but for the names that some module declares with `let`. A clash adds digits to a name.
 */
function withConstants(script: string, sources: string[]): string {
  const namesIn = (text: string) => (text.match(/[\w$]+/g) ?? []).map((name) => name.replace(/\d+$/, ""));
  const variables = new Set(sources.flatMap((text) => text.match(TOP_LEVEL_LET) ?? []).flatMap(namesIn));
  return script.replace(/^var ([^=\n]+) = /gm, (line, target) =>
    namesIn(target).some((name) => variables.has(name)) ? line : `const ${target} = `,
  );
}

/** `entry` is a module's text, with paths from the sources' folder. */
export async function bundle(entry: string, outfile: string): Promise<void> {
  const manifest = JSON.stringify(join(SOURCES, "package.json"));
  const { outputFiles, metafile } = await build({
    stdin: { contents: entry, resolveDir: SOURCES },
    absWorkingDir: SOURCES,
    outfile,
    write: false,
    metafile: true,
    bundle: true,
    packages: "external",
    platform: "node",
    format: "cjs",
    supported: { "dynamic-import": false },
    tsconfigRaw: { compilerOptions: { verbatimModuleSyntax: true, useDefineForClassFields: true } },
    banner: { js: `"use strict"; require = require("node:module").createRequire(${manifest});` },
    plugins: [plugin],
    logLevel: "error",
  });
  const paths = Object.keys(metafile.inputs).filter((path) => path.endsWith(".ts"));
  const sources = await Promise.all(paths.map((path) => readFile(join(SOURCES, path), "utf8")));
  await writeFile(outfile, withConstants(outputFiles[0].text, sources));
}
