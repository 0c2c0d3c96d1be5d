import layoutCss from "prism-code-editor/layout.css";
import { defineDemo, distanceBetween, type Random, type Run, type Stage, type Text } from "../../player/index.ts";
import css from "./lab.css";
import type { Lab } from "./lab.ts";
import { candidatesLab } from "./labs/candidates.ts";
import { cellLab } from "./labs/cell.ts";
import { gridLab } from "./labs/grid.ts";
import { hashLab } from "./labs/hash.ts";
import { overlapLab } from "./labs/overlap.ts";
import { quadrantLab } from "./labs/quadrant.ts";
import { panelMaker } from "./panel.ts";
import { sentenceOf } from "./report.ts";
import { Session } from "./session.ts";
import { REFERENCE, WORDS } from "./words.ts";

const LABS: Record<string, { label: Text; make(random: Random): Lab }> = {
  cell: { label: { en: "The cell of a point", tr: "Noktanın hücresi" }, make: cellLab },
  grid: { label: { en: "Build the grid", tr: "Izgarayı kurun" }, make: gridLab },
  candidates: { label: { en: "The candidates", tr: "Adaylar" }, make: candidatesLab },
  quadrant: { label: { en: "The quadrant", tr: "Noktanın çeyreği" }, make: quadrantLab },
  overlap: { label: { en: "Two boxes", tr: "İki kutu" }, make: overlapLab },
  hash: { label: { en: "The spatial hash", tr: "Uzaysal hash" }, make: hashLab },
};

/** The session is there for whoever works the run without its panel. */
function start(stage: Stage): Run & { session: Session } {
  const lab = LABS[stage.scene].make(stage.random);
  const session = stage.own(new Session(stage, lab));
  const distance = (input: unknown) => distanceBetween(lab.place(input), stage.pointer);
  return {
    session,
    panel: panelMaker(stage, session),
    draw(pen) {
      const { passes, shown } = session;
      const { trials = [], failure } = shown ?? {};
      stage.look(lab.world(failure?.input ?? lab.field[0]));
      const input = failure?.input ?? lab.field.reduce((a, b) => (distance(b) < distance(a) ? b : a));
      lab.draw(pen, { input, trial: failure ?? trials.find((one) => one.input === input), trials });
      const passed = passes.filter(Boolean).length;
      const failed = passes.length - passed;
      const sentence = sentenceOf(stage, session);
      return {
        readout: { passed, failed },
        counts: [
          { label: WORDS.passedChecks, value: passed, color: passed ? "green" : "muted" },
          { label: WORDS.failedChecks, value: failed, color: failed ? "red" : "muted" },
        ],
        legend: lab.legend,
        sentence,
        question: sentence,
      };
    },
  };
}

export const lab = defineDemo({
  name: "lab",
  group: "exercises",
  title: { en: "Labs", tr: "Laboratuvar" },
  summary: {
    en: "Write the code yourself, from finding a point’s cell to a whole spatial hash. Your answers are drawn, and checked against the library’s.",
    tr: "Bir noktanın hücresini bulmaktan tam bir uzaysal hash’e kadar kodu kendiniz yazın. Yanıtlarınız çizilir ve kütüphanenin yanıtlarıyla karşılaştırılır.",
  },
  description: {
    en: "Your code’s answers, with the wrong ones in red.",
    tr: "Kodunuzun yanıtları. Yanlış olanlar kırmızıyla gösteriliyor.",
  },
  snippet: `import { cellOf } from "spacepart";

cellOf(-10, 20, 50); // => [-1, 0]`,
  reference: REFERENCE,
  controls: {},
  main: ["scene"],
  scenes: Object.fromEntries(Object.entries(LABS).map(([name, { label }]) => [name, { label }])),
  presets: Object.entries(LABS).map(([scene, { label }]) => ({ label, scene })),
  pointer: { x: 465, y: 220 },
  css: layoutCss + css,
  start,
});
