/** A player's arrival, return from death, change of dimension and departure. */
import type { Vec3 } from "vec3";
import { registry } from "../../gamedata/registry.ts";
import { GAME_MODES, Player } from "../entities/player.ts";
import type { Level } from "../level.ts";
import type { Arrival } from "../mechanic.ts";
import type { Server } from "../server.ts";
import { translate } from "../text.ts";
import { closeWindow } from "../windows/opening.ts";
import type { Connection } from "./connection.ts";
import { encode } from "./packets.ts";

export const MAX_PLAYERS = 100;

let lastLogin: { key: string; frame: Buffer } | undefined;

/** `admit` ends the login phase, once the player's identity is known. */
export function join(
  server: Server,
  connection: Connection,
  name: string,
  admit: (uuid: string) => void,
): Player {
  const saved = server.offlinePlayers.get(name);
  const start = saved ? undefined : server.startElsewhere;
  const level = start?.level ?? server.dimensions[saved?.dimension ?? "overworld"];
  const player = server.createPlayer(name, () => new Player(level, connection, name));
  if (saved) player.restore(saved);
  else if (start) player.position = start.feet.offset(0.5, 0, 0.5);
  else if (!server.startsExactly) player.position = server.arrivalPoint();
  admit(player.uuid);
  sendLogin(player, {
    ...describe(level),
    entityId: player.id,
    gameMode: GAME_MODES.indexOf(player.gameMode),
    previousGameMode: -1,
    worldType: wireName(level),
    maxPlayers: MAX_PLAYERS,
    viewDistance: server.settings.view_distance,
    simulationDistance: server.settings.view_distance,
  });
  server.announce({ ...translate("multiplayer.player.joined", player.displayName), color: "yellow" });
  server.broadcast("player_info", listing([player]));
  server.offlinePlayers.delete(name);
  server.players.push(player);
  level.players.push(player);
  player.send("player_info", listing(server.players));
  enter(player, "login");
  return player;
}

/** The packet holds the game's registries, and takes milliseconds to encode. A restored world sends the same again. */
function sendLogin({ connection }: Player, fields: object): void {
  const key = JSON.stringify(fields);
  if (lastLogin?.key !== key)
    lastLogin = { key, frame: encode("login", { ...registry.loginPacket, ...fields, hashedSeed: 0n }) };
  connection.sendEncoded(lastLogin.frame);
}

/** Puts a revived player back in the Overworld, at their bed if a mechanic names one. */
export function respawn(player: Player): void {
  const { server } = player.level;
  const { overworld } = server;
  if (player.level !== overworld) switchLevel(player, overworld);
  player.position = overworld.hooks.first("respawnPoint", player) ?? server.arrivalPoint();
  for (const other of overworld.players) other.view.forget(player);
  player.view.reset();
  reenter(player, "respawn");
}

export function changeDimension(player: Player, to: Level, position: Vec3, yaw: number, pitch: number): void {
  const [from, departure] = [player.level.dimension.id, player.position];
  switchLevel(player, to);
  Object.assign(player, { position: position.clone(), yaw, pitch, using: null });
  reenter(player, "travel");
  to.hooks.emit("did", player, { kind: "changed_dimension", from, to: to.dimension.id, departure });
}

export function leave(player: Player): void {
  const { server } = player.level;
  exit(player);
  player.removed = true;
  server.players.splice(server.players.indexOf(player), 1);
  server.offlinePlayers.set(player.name, player.save());
  server.announce({ ...translate("multiplayer.player.left", player.displayName), color: "yellow" });
  server.broadcast("player_remove", { players: [player.uuid] });
}

/** Takes a player out of their dimension. */
function exit(player: Player): void {
  const { level } = player;
  level.hooks.emit("left", player);
  closeWindow(player);
  player.ownWindow.close();
  level.entities.forget(player);
  for (const watcher of player.watchers) watcher.view.forget(player);
  player.view.reset();
  level.viewsChanged = true;
  level.players.splice(level.players.indexOf(player), 1);
}

function switchLevel(player: Player, to: Level): void {
  exit(player);
  player.level = to;
  to.players.push(player);
}

function reenter(player: Player, by: Arrival): void {
  player.send("respawn", {
    ...describe(player.level),
    dimension: wireName(player.level),
    gamemode: GAME_MODES.indexOf(player.gameMode),
    previousGamemode: 255,
    hashedSeed: 0n,
    copyMetadata: by === "travel",
  });
  enter(player, by);
}

function enter(player: Player, by: Arrival): void {
  const { level } = player;
  player.send("difficulty", { difficulty: level.difficulty, difficultyLocked: false });
  player.send("held_item_slot", { slot: player.inventory.selected });
  player.teleport(player.position, player.yaw, player.pitch);
  player.send("spawn_position", { location: level.server.spawnPoint().floored(), angle: 0 });
  level.entities.add(player);
  player.view.streamChunks();
  player.window.sendAll();
  player.sendMetadataTo(player);
  level.hooks.emit("joined", player, by);
}

function wireName({ dimension }: Level): string {
  return `minecraft:${dimension.id}`;
}

function describe(level: Level): object {
  const isFlat = level.settings.terrain === "flat" && level === level.server.overworld;
  return { worldName: wireName(level), isDebug: false, isFlat, portalCooldown: 0 };
}

function listing(players: Player[]): object {
  return {
    action: { add_player: true, update_game_mode: true, update_listed: true, update_latency: true },
    data: players.map(({ uuid, name, gameMode }) => ({
      uuid,
      player: { name, properties: [] },
      gamemode: GAME_MODES.indexOf(gameMode),
      listed: 1,
      latency: 0,
    })),
  };
}
