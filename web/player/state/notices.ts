// What is said above the picture.

import { WORDS } from "../player-words.ts";
import { say } from "../words.ts";
import { unusedProblems, viewProblems } from "./config.ts";
import type { State } from "./state.ts";

export function noticesOf({ config, written, camera, study, message, playback }: State): string[] {
  const { started, moment, report } = playback;
  const replaying =
    started?.timeline.isBehind &&
    say(config.lang, WORDS.replaying, { reached: started.timeline.frame, frame: moment.frame });
  // An example with nothing to count has nothing to teach yet.
  const untaught = report?.counts.length && study.lack?.[config.lang];
  return [
    ...config.problems,
    ...unusedProblems(config, written),
    ...viewProblems(config, camera),
    ...(report?.problems ?? []),
    replaying || "",
    untaught || "",
    message,
  ].filter(Boolean);
}
