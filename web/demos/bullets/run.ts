import { type Count, type Run, TERMS } from "../../player/index.ts";
import { CELL_SEARCH } from "../shared/cell-search.ts";
import { besideBruteForce } from "../shared/counts.ts";
import { Armies, BOSS_RADIUS } from "./armies.ts";
import { Blast } from "./blast.ts";
import type { BulletsStage } from "./controls.ts";
import { drawArmies } from "./drawing.ts";
import { Referee, type Verdict } from "./referee.ts";
import { STEP_COUNT, showStep } from "./steps.ts";
import { LEGEND, WORDS } from "./words.ts";

const NO_BLAST = { blastCells: 0, blastTests: 0, blastBruteForceTests: 0, pushed: 0 };
const NO_PAIRS = new Uint32Array();

function explain(stage: BulletsStage, referee: Referee, { tests }: Verdict, bossCells: number): string {
  const { bullets, method, "cell-size": size } = stage.settings;
  const { bruteForceTests: brute, sampleSize, isSampled } = referee;
  const fillers = { bullets, enemies: brute / bullets, size, tests, brute, sampleSize, bossCells };
  if (method === "brute") return stage.say(isSampled ? WORDS.bruteSampled : WORDS.brute, fillers);
  const boss = size < BOSS_RADIUS ? WORDS.bossSmallCells : WORDS.bossLargeCells;
  const sentence = stage.say({ boss, heap: WORDS.heap }[stage.scene] ?? WORDS.grid, fillers);
  return isSampled ? `${sentence} ${stage.say(WORDS.sampled, fillers)}` : sentence;
}

function countsOf(stage: BulletsStage, referee: Referee, { tests }: Verdict): Count[] {
  if (stage.settings.method === "brute") return [{ label: TERMS.pairTests, value: tests, color: "red" }];
  const [grid, brute, ...ratio] = besideBruteForce(stage, TERMS.pairTests, tests, referee.bruteForceTests);
  return [grid, referee.isSampled ? { ...brute, label: WORDS.bruteForceSampled } : brute, ...ratio];
}

export function start(stage: BulletsStage): Run {
  const { settings } = stage;
  const armies = new Armies(stage.scene, settings.bullets, settings.enemies, stage.random);
  const referee = new Referee(stage, armies);
  let clicks = 0;
  const latestBlast = stage.cached(
    () => `${clicks} ${settings.blast} ${settings["cell-size"]}`,
    () => {
      const [x, y] = settings.blast;
      return x === undefined ? undefined : new Blast({ x, y }, armies, settings["cell-size"]);
    },
  );

  return {
    actions: [
      {
        label: { en: "Switch", tr: "Değiştir" },
        keys: ["g"],
        run: () => stage.set("method", settings.method === "grid" ? "brute" : "grid"),
      },
    ],
    click({ x, y }) {
      clicks++;
      stage.set("blast", [Math.round(x), Math.round(y)]);
    },
    tick(seconds) {
      latestBlast()?.tick(seconds);
      if (latestBlast()?.isOver) stage.set("blast", []);
      armies.move(seconds);
    },
    draw(pen) {
      stage.look(armies.view);
      const isGrid = settings.method === "grid";
      const verdict = referee.judge();
      const taken = isGrid ? stage.step(STEP_COUNT) : undefined;
      const step = taken === STEP_COUNT ? undefined : taken;
      const blast = step === undefined ? latestBlast() : undefined;
      const cells = isGrid && stage.scene === "boss" ? referee.grid().nodes() : [];
      const bossCells = cells.filter((cell) => cell.ids.includes(settings.enemies));

      if (isGrid)
        pen.cells(settings["cell-size"], {
          stroke: "blue",
          alpha: settings["cell-size"] * pen.lens.scale < 60 ? 0.2 : 0.6,
        });
      pen.boxes(bossCells, { fill: "purple", tint: 0.1, stroke: "purple", alpha: 0.35 });
      blast?.drawCells(pen);
      drawArmies(pen, armies, step === undefined ? verdict.pairs : NO_PAIRS);
      blast?.drawRim(pen);
      const caption = step !== undefined && showStep(pen, stage, referee.grid(), armies, verdict.pairs, step);

      const { bruteForceTests, isSampled: sampled, milliseconds } = referee;
      const hits = verdict.pairs.length / 2;
      const time = { label: WORDS.milliseconds, value: stage.number(milliseconds ?? 0, 1) };
      return {
        readout: {
          tests: verdict.tests,
          bruteForceTests,
          sampled,
          hits,
          bossCells: bossCells.length,
          ...(blast?.counts ?? NO_BLAST),
        },
        counts: countsOf(stage, referee, verdict),
        details: [{ label: WORDS.hits, value: hits, color: "red" }, ...(milliseconds === undefined ? [] : [time])],
        legend: [LEGEND.bullet, LEGEND.enemy, LEGEND.hit, ...(blast ? [CELL_SEARCH.visited] : [])],
        sentence:
          caption ||
          (blast ? stage.say(WORDS.blast, blast.counts) : explain(stage, referee, verdict, bossCells.length)),
        question: stage.say(WORDS.question, { bullets: settings.bullets, enemies: bruteForceTests / settings.bullets }),
      };
    },
  };
}
