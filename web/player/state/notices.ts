// What is said above the picture.

import { WORDS } from "../player-words.ts";
import { say } from "../words.ts";
import { viewProblems } from "./config.ts";
import type { State } from "./state.ts";

export function noticesOf({ config, camera, study, message, playback: { started, moment, report } }: State): string[] {
  const replaying =
    started?.timeline.isBehind &&
    say(config.lang, WORDS.replaying, { reached: started.timeline.frame, frame: moment.frame });
  const untaught = report && study.lack?.[config.lang];
  return [...config.problems, ...viewProblems(config, camera), replaying || "", untaught || "", message].filter(
    Boolean,
  );
}
