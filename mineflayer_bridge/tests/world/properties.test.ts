/** Any console command, and any bytes from a client, give a value or a named error. */
import assert from "node:assert/strict";
import { test } from "node:test";
import * as fc from "fast-check";
import { registry } from "../../gamedata/registry.ts";
import { nextPacket, writeVarInt } from "../../wire/packets.ts";
import { CommandError } from "../../world/commands/error.ts";
import { operatorCommands, publicCommands } from "../../world/commands/index.ts";
import { Client, flatWorld } from "./client.ts";

const SEED = Number(process.env.PROPERTY_SEED ?? 1);

const VALID_COMMANDS = [
  "clear alex dirt 3",
  "damage @e[type=cow,limit=1] 1 generic",
  "difficulty hard",
  "effect give @a haste 10 2 true",
  "effect clear alex haste",
  "execute as @a at @s positioned ~ ~1 ~ in overworld run say hi",
  "fill 3 -60 3 4 -59 4 oak_log[axis=x] replace air",
  "gamemode creative alex",
  "gamerule randomTickSpeed 3",
  "give @p iron_pickaxe{Damage:20} 1",
  "item replace entity alex hotbar.1 with dirt 2",
  "item replace block 2 -60 2 container.0 with dirt 2",
  "kill @e[type=!player,distance=..9,sort=random]",
  "op sam",
  "setblock 2 -60 2 chest[facing=east] destroy",
  "setworldspawn 1 -60 1",
  "summon cow ~ ~ ~",
  "tell alex hello there",
  'tellraw @a {"text":"hi"}',
  "time add 10",
  "tp alex 1 -60 1 90 0",
  "xp add alex 3 levels",
].map((command) => command.split(" "));

const AWKWARD_WORDS =
  `constructor __proto__ toString hasOwnProperty NaN Infinity -1 0 1e9 1.5 0x10 2147483648 -0 ~ ~~ ~NaN ^ . [ ] { } [] {}
  null true 7 "" [null] {"translate":5} {"extra":7} {"text":"a","extra":[null]} @ @e @s @r @e[ @e[limit=-1] @e[limit=x] @e[distance=] @e[type] @e[=] minecraft: air
  chest[facing] chest[__proto__=1] stone[=] dirt{Damage:99999} item arrow player experience_orb falling_block fishing_bobber tnt`.split(
    /\s+/,
  );

const word = fc.oneof(
  fc.constantFrom(...AWKWARD_WORDS),
  fc.constantFrom(...VALID_COMMANDS.flat(), ...Object.keys({ ...publicCommands, ...operatorCommands })),
  fc.string({ unit: "binary", maxLength: 6 }),
);
/** A valid command with a few words replaced, added or removed. */
const nearlyValid = fc
  .tuple(
    fc.constantFrom(...VALID_COMMANDS),
    fc.array(fc.tuple(fc.nat(), fc.nat(1), fc.array(word, { maxLength: 1 })), { maxLength: 2 }),
  )
  .map(([words, edits]) =>
    edits.reduce(
      (edited, [at, removed, added]) => edited.toSpliced(at % (edited.length + 1), removed, ...added),
      words,
    ),
  );

test("any console command gives feedback or a CommandError, and the world carries on", () => {
  const world = flatWorld();
  const client = new Client(world);
  const outcomes = { feedback: 0, error: 0 };
  const property = fc.property(fc.oneof({ arbitrary: nearlyValid, weight: 4 }, fc.array(word)), (words) => {
    try {
      assert.equal(typeof world.command(words.join(" ")), "string");
      outcomes.feedback++;
    } catch (error) {
      if (!(error instanceof CommandError && error.message)) throw error;
      outcomes.error++;
    }
    world.tick();
  });
  fc.assert(property, { seed: SEED, numRuns: 2000 });
  assert.ok(!client.closed && outcomes.feedback > 200 && outcomes.error > 200, JSON.stringify(outcomes));
  assert.doesNotThrow(() => flatWorld({}, world.save()).tick());
});

test("a command that is huge, deep or branches without end is refused", () => {
  const world = flatWorld();
  for (let cow = 0; cow < 10; cow++) world.command("summon cow");
  const refusals = [
    [`say ${"a".repeat(1e6)}`, /the most is 32500/],
    [`${"execute run ".repeat(2000)}list`, /at most 100 steps/],
    [`execute ${"as @e ".repeat(30)}run list`, /branch at most 10000 times/],
    [`tellraw @a ${"[".repeat(15_000)}${"]".repeat(15_000)}`, /No player|Invalid chat component/],
  ];
  for (const [command, message] of refusals) assert.throws(() => world.command(command), message);
});

function framed(body: Uint8Array): Buffer {
  const length = Buffer.alloc(3);
  return Buffer.concat([length.subarray(0, writeVarInt(length, 0, body.length)), body]);
}

test("packets come out whole, however the stream is cut", () => {
  const body = fc.oneof(
    fc.uint8Array(),
    fc.constantFrom(127, 128, 16_383, 16_384).map((size) => new Uint8Array(size)),
  );
  const property = fc.property(fc.array(body), fc.array(fc.nat()), (bodies, cuts) => {
    const stream = Buffer.concat(bodies.map(framed));
    const ends = [...cuts.map((cut) => cut % (stream.length + 1)), stream.length].sort((a, b) => a - b);
    const read = [];
    let unread = Buffer.alloc(0);
    for (const [index, end] of ends.entries()) {
      unread = Buffer.concat([unread, stream.subarray(ends[index - 1] ?? 0, end)]);
      for (let next = nextPacket(unread); next; next = nextPacket(unread)) {
        read.push(new Uint8Array(next.body));
        unread = next.rest;
      }
    }
    assert.deepEqual([read, unread.length], [bodies, 0]);
  });
  fc.assert(property, { seed: SEED, numRuns: 200 });
});

test("any bytes are a packet, the start of one, or a length that is too wide", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => {
    if (bytes.length >= 3 && bytes.subarray(0, 3).every((byte) => byte > 127)) {
      assert.throws(() => nextPacket(Buffer.from(bytes)), /wider than 21 bits/);
    } else {
      const next = nextPacket(Buffer.from(bytes));
      assert.ok(next === null || next.body.length + next.rest.length < bytes.length);
    }
  });
  fc.assert(property, { seed: SEED, numRuns: 500 });
});

test("any packet is handled or gets its sender a kick with a reason, and harms nobody else", () => {
  const world = flatWorld({ game_mode: "creative" });
  const bystander = new Client(world, "sam");
  const kinds = Object.keys(registry.protocol.play.toServer.types.packet[1][0].type[1].mappings).length;
  const byte = fc.oneof(fc.nat(2), fc.nat(255), fc.constant(255));
  let client = new Client(world);
  const property = fc.property(fc.nat(kinds), fc.array(byte, { maxLength: 34, size: "max" }), (id, bytes) => {
    if (client.closed) client = new Client(world);
    client.server.write(framed(Uint8Array.of(id, ...bytes)));
    world.tick();
    if (client.closed)
      assert.match(client.stream.at(-1).toString("latin1"), /"translate":"[\w.]*disconnect\./);
    assert.ok(!bystander.closed);
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
});

test("a list that claims two billion entries is refused without reading them", () => {
  const client = new Client(flatWorld());
  const windowClick = [0x0b, 0, 0, 0, 0, 0, 0];
  client.server.write(framed(Uint8Array.of(...windowClick, 255, 255, 255, 255, 7)));
  assert.equal(client.received("kick_disconnect").length, 1);
});
