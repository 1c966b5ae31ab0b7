/**
 * prismarine-chunk reads a chunk's blocks and light four bytes at a time, and for each chunk walks the list of all
 * blocks to find the highest state: together, half of a join. It also fills each chunk with sections that it then
 * replaces, and reads light that is seldom asked for. Importing this, before Mineflayer, avoids all that.
 */
import { createRequire } from "node:module";
import { endianness } from "node:os";
import type { IndexedData } from "minecraft-data";

interface Reader {
  remaining(): number;
  readBuffer(length: number): Buffer;
}

const require = createRequire(import.meta.url);

const { prototype: bits } = require("prismarine-chunk/src/pc/common/BitArrayNoSpan.js");
const readSlowly = bits.readBuffer;

/** Each big-endian long becomes its low half and then its high half, which is the same bytes reversed. */
function readWhole(this: { data: Uint32Array }, reader: Reader, size = this.data.length): unknown {
  const { buffer, byteOffset, byteLength, length } = this.data;
  if (size !== length || reader.remaining() < byteLength) return readSlowly.call(this, reader, size);
  const bytes = Buffer.from(buffer, byteOffset, byteLength);
  bytes.set(reader.readBuffer(byteLength));
  bytes.swap64();
  return this;
}
if (endianness() === "LE") bits.readBuffer = readWhole;

type Method = (...args: unknown[]) => unknown;
type ColumnClass = new (options: object) => object;

const USING_LIGHT = ["getSkyLight", "getBlockLight", "setSkyLight", "setBlockLight", "dumpLight", "toJson"];

/** Mineflayer loads every column that it makes. A column's light is read when it is first used. */
function frugal(Stock: ColumnClass): unknown {
  class Column extends Stock {
    unreadLight: unknown[] | null = null;

    constructor(options: object) {
      super({ sections: [], biomes: [], ...options });
    }

    loadParsedLight(...light: unknown[]): void {
      this.readLight();
      this.unreadLight = light;
    }

    readLight(): void {
      const light = this.unreadLight;
      this.unreadLight = null;
      if (light) Stock.prototype.loadParsedLight.apply(this, light);
    }
  }
  for (const name of USING_LIGHT) {
    const use: Method = Stock.prototype[name];
    Object.assign(Column.prototype, {
      [name](this: Column, ...args: unknown[]) {
        if (this.unreadLight) this.readLight();
        return use.apply(this, args);
      },
    });
  }
  return Column;
}

const COLUMNS = "prismarine-chunk/src/pc/1.18/ChunkColumn.js";
const loadColumns = require(COLUMNS);
(require.cache[require.resolve(COLUMNS)] as NodeJS.Module).exports = (Block: unknown, data: IndexedData) => {
  // The walk sees only the highest block, and a look-up by id still finds any.
  const highest = data.blocksArray.reduce((best, each) => (each.maxStateId > best.maxStateId ? each : best));
  const blocks = Object.create(data.blocks, { highest: { value: highest, enumerable: true } });
  return frugal(loadColumns(Block, Object.create(data, { blocks: { value: blocks } })));
};
