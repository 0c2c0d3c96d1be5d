import asideCss from "../../kit/aside.css";
import { grown, pairsFrom } from "../../kit/shapes.ts";
import { BruteForce, Grid } from "../../lib/index.ts";
import { CANVAS, defineDemo, keepInside, number, oneOf, type Run, type Stage } from "../../player/index.ts";
import { drawBoss, type Situation } from "./draw.ts";
import panelCss from "./panel.css";
import { quizPanel, type Sheet } from "./panel.ts";
import { startPruning } from "./pruning.ts";
import { QUESTIONS } from "./questions.ts";
import { startShips } from "./ships.ts";
import { ABOUT, BOSS, SCENES } from "./words.ts";

/** "1a" to "3d". An answer names its question, so that it never passes for an answer to the next one. */
const answersTo = (scene: string): string[] =>
  [..."abcd"].map((letter) => `${Object.keys(QUESTIONS).indexOf(scene) + 1}${letter}`);

const controls = {
  answer: { ...oneOf(["none", ...Object.keys(QUESTIONS).flatMap(answersTo)], "none"), live: true },
  proof: number({ min: 1, max: 4, value: 1, live: true }),
};

const [BULLETS, CELL, BOSS_RADIUS] = [2000, 20, 120];

function startBoss(stage: Stage): Situation {
  const xy = pairsFrom(BULLETS, () => stage.random.inBox(CANVAS));
  const newGrid = () => stage.own(new Grid({ cellSize: CELL, bounds: CANVAS }));
  const [bullets, grid, list] = [newGrid().loadPoints(xy), newGrid(), stage.own(new BruteForce())];

  /** The three ways to file the boss, each with its cells and the bullets that it leads to. */
  function search(proof: number, boss: [number, number, number]) {
    if (proof === 1) {
      const cells = grid.loadPoints(boss.slice(0, 2)).nodes();
      const { minX, minY, maxX, maxY } = grown(cells[0], CELL);
      return { cells, tested: bullets.searchBox(minX, minY, maxX, maxY) };
    }
    const index = (proof === 0 ? grid : list).loadCircles(boss);
    const { steps } = index.trace(() => index.pairsWith(bullets));
    const tested = steps.flatMap((step) => (step.type === "test" ? [step.other as number] : []));
    return { cells: proof === 0 ? grid.nodes() : [], tested };
  }

  return (pen, proof) => {
    const { x, y } = keepInside(grown(CANVAS, -BOSS_RADIUS - 1), stage.pointer);
    const picture = { xy, cellSize: CELL, boss: [x, y, BOSS_RADIUS] as [number, number, number] };
    if (proof === undefined) {
      drawBoss(pen, picture);
      const counts = [BULLETS, CELL, 2 * BOSS_RADIUS].map((value, at) => ({ ...BOSS.givens[at], value }));
      return { counts, legend: BOSS.legend.slice(0, 1), sentence: stage.say(BOSS.situation) };
    }
    const { cells, tested } = search(proof, picture.boss);
    const [hits, candidates] = [bullets.searchCircle(...picture.boss), new Set(tested)];
    const [found, missed] = [true, false].map((isFound) => hits.filter((id) => candidates.has(id) === isFound));
    drawBoss(pen, picture, { cells, found, missed });
    const facts = { entries: cells.length || list.size, tests: tested.length, missed: missed.length };
    return {
      counts: Object.values(facts).map((value, at) => ({ ...BOSS.counts[at], value })),
      legend: BOSS.legend,
      sentence: stage.say(BOSS.proofs[proof], { ...facts, hits: hits.length }),
    };
  };
}

const SITUATIONS: Record<string, (stage: Stage) => Situation> = {
  boss: startBoss,
  pruning: startPruning,
  ships: startShips,
};

function start(stage: Stage<typeof controls>): Run {
  const { settings, scene } = stage;
  const [question, answers, situation] = [QUESTIONS[scene], answersTo(scene), SITUATIONS[scene](stage)];
  const { length: proofs } = question.proofs;
  let sheet: Sheet;
  /** How many proofs the steps have gone on from the one that the control names. */
  let stepsOn = 0;

  const prove = (proof: number) => stage.set("proof", ((proof - stepsOn + proofs) % proofs) + 1);
  function choose(option: number): void {
    stage.set("answer", answers[option]);
    prove(question.options[option].proof);
  }

  return {
    panel: () => quizPanel(stage, question, { sheet: () => sheet, choose, prove }),
    draw(pen) {
      const step = stage.step(proofs);
      const answered = answers.includes(settings.answer);
      const chosen = answered ? answers.indexOf(settings.answer) : undefined;
      const revealed = Boolean(step) || stage.guess === "revealed";
      stepsOn = step ? step - 1 : 0;
      const isProving = revealed || (answered && stage.guess !== "asking");
      const proof = isProving ? (settings.proof - 1 + stepsOn) % proofs : undefined;
      const report = situation(pen, proof);
      sheet = { chosen, revealed, proof, spoken: isProving && step === undefined ? report.sentence : "" };
      return { ...report, question: report.sentence, readout: { answered, correct: chosen === question.right } };
    },
  };
}

export const quiz = defineDemo({
  name: "quiz",
  group: "exercises",
  ...ABOUT,
  snippet: `import { Bvh } from "spacepart";

const bvh = new Bvh().loadPoints([0, 0,  1, 1,  8, 8,  9, 9]);
bvh.searchCircle(0, 0, 1); // => [0]
bvh.stats.itemsTested; // => 2`,
  controls,
  main: ["scene"],
  scenes: SCENES,
  presets: [
    { label: { en: "Show the answer", tr: "Yanıtı göster" }, values: { answer: "none", proof: 1 }, step: 1 },
    { label: { en: "Ask again", tr: "Yeniden sor" }, values: { answer: "none", proof: 1 } },
  ],
  css: asideCss + panelCss,
  start,
});
