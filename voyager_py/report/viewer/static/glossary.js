// What the page's own words mean.

import { html } from "./dom.js";
import { facts, folded } from "./parts.js";

export const CAUSES = {
  model: "The reply had no program, or the program ran to its end and did not meet the goal",
  gate: "A check refused the program before it ran",
  library: "No chain of stored skills reached the goal",
  program: "Its own code threw an error, or passed a limit on time or memory",
  primitive: "A built-in action could not succeed, as for lack of an ingredient",
  world: "The bot died, or a rule of the server was in the way",
  connection: "The connection was lost, or the bot's process was killed",
  stopped: "It was told to stop",
  declined: "A person said no to its code",
  verifier: "The server's record could not settle whether the task was done",
};

export const STATUSES = {
  candidate: "Programs may call it, but it has yet to pass an exam in other worlds, or was demoted since",
  active: "It passed its exam in other worlds, so it can be reused in place of a new program",
  superseded: "A newer version, or another skill that does its job, is offered in its place",
  retired: "It kept failing or did worse than another version, and is no longer offered",
};

export const SOURCES = {
  observed: "From the server's record or the bot's own sight",
  inferred: "A model's, a judge's or a program's opinion",
  heard: "Another player said it",
};

export const REMARKS = {
  "part of the way": "It was meant to do a part of the task, and the next attempt goes on from there",
  "not judged": "It ran without an error, and there was no goal to check it against",
  cause: "What a failure is put down to. The attempt says more",
  reused: "A stored skill ran in place of a new program",
  "by the library alone": "A chain of stored skills ran, with no model and no planner",
  "skill calls": "How often the program, or a skill that it called, called a stored skill",
  learned: "Its program was stored as this skill",
};

/** A word's meaning, to stand after it. */
export const meaning = (text) => html("small.meaning", {}, text);

export const glossary = (meanings) => folded("What the words mean", () => facts(meanings));
