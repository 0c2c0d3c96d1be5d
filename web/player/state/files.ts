// Hands the user's files to the demo.

import { say } from "../words.ts";
import type { State } from "./state.ts";

const ONLY_ONE = {
  en: "Only one file can be open at a time, so {first} was taken and {count|other file was|other files were} left out: {others}.",
  tr: "Aynı anda tek bir dosya açılabildiği için {first} alındı, {count} dosya dışarıda kaldı: {others}.",
};
const MOST_NAMED = 3;

export async function openFile(state: State, file: File, choices?: unknown): Promise<void> {
  state.message = "";
  try {
    await state.playback.current.run.open?.(file, choices);
  } catch (error) {
    state.message = error instanceof Error ? error.message : String(error);
  }
}

/** Opens the first, and names the rest after whatever the demo says about it. */
export async function openFirst(state: State, [first, ...others]: File[]): Promise<void> {
  if (!first) return;
  await openFile(state, first);
  if (others.length === 0) return;
  const names = others.slice(0, MOST_NAMED).map(({ name }) => name);
  if (others.length > MOST_NAMED) names.push("…");
  const leftOut = say(state.config.lang, ONLY_ONE, {
    first: first.name,
    count: others.length,
    others: names.join(", "),
  });
  state.message = `${state.message} ${leftOut}`.trim();
}
