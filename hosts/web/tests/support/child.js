// The programs that a test starts.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

const STARTING_MILLISECONDS = 60_000;

/**
 * Starts a program with a home folder of its own. `stop` ends it and all that it started.
 * @param {string} command
 * @param {string[]} args
 * @param {string} home
 * @param {Record<string, string>} [variables] More of its environment.
 */
export async function start(command, args, home, variables = {}) {
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", ...variables };
  const child = spawn(command, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  await once(child, "spawn");
  const ended = once(child, "exit");
  const stop = () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
    return ended;
  };
  return { output: child.stdout.resume(), stop };
}

/**
 * Repeats `attempt` until the program is ready for it.
 * @template T
 * @param {() => Promise<T>} attempt
 * @returns {Promise<T>}
 */
export async function whenReady(attempt) {
  for (const deadline = Date.now() + STARTING_MILLISECONDS; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}
