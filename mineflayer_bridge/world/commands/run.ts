import type { Player } from "../entities/player.ts";
import type { Level } from "../level.ts";
import { plainText, type Text, translate } from "../text.ts";
import { Arguments } from "./arguments.ts";
import { CommandError } from "./error.ts";
import { operatorCommands, publicCommands } from "./index.ts";

/** Returns the feedback in English, and throws a CommandError if the command fails. */
export function runConsoleCommand(level: Level, text: string): string {
  return run(new Arguments(level, null, text.trim().replace(/^\//, "")))
    .map(plainText)
    .join("\n");
}

export function runPlayerCommand(player: Player, text: string): void {
  try {
    const feedback = run(new Arguments(player.level, player, text));
    if (player.level.rules.sendCommandFeedback) for (const line of feedback) player.tell(line);
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    player.tell({ text: error.message, color: "red" });
  }
}

function run(args: Arguments): Text[] {
  const { level, sender } = args;
  const name = args.name("a command");
  const privileged = !sender || sender.isOperator;
  if (privileged && name === "execute") return execute(args);
  const commands = privileged ? { ...publicCommands, ...operatorCommands } : publicCommands;
  if (!Object.hasOwn(commands, name)) throw new CommandError(`Unknown or incomplete command: ${name}`);
  const feedback = commands[name](args, level);
  // Before the feedback, so that whoever reads it already sees the new inventory.
  for (const player of level.players) player.window.sendChanges();
  if (feedback && name in operatorCommands && level.rules.sendCommandFeedback) {
    const report = translate("chat.type.admin", sender?.displayName ?? "Server", feedback);
    for (const other of level.players)
      if (other !== sender && other.isOperator) other.tell({ ...report, color: "gray" });
  }
  return feedback ? [feedback] : [];
}

/** Runs another command as someone else, or somewhere else. */
function execute(args: Arguments): Text[] {
  const step = args.choice(["run", "as", "at", "positioned", "in"]);
  if (step === "run") return run(args);
  if (step === "in") args.choice(["overworld"]);
  if (step === "positioned") args.origin = args.point();
  if (step !== "as" && step !== "at") return execute(args);
  const entities = args.entities();
  const rest = args.rest("run and a command");
  return entities.flatMap((entity) => {
    const branch = new Arguments(args.level, args.sender, rest);
    branch.self = step === "as" ? entity : args.self;
    branch.origin = step === "at" ? entity.position : args.origin;
    return execute(branch);
  });
}
