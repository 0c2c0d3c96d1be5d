import { PROBLEMS } from "../files/words.ts";
import { CANVAS, centerOf, h, type Pen, type Report, type Run } from "../player/index.ts";
import type { CompareStage } from "./controls.ts";
import { Exhibit } from "./exhibit.ts";
import { type Listener, Opener } from "./opener.ts";
import { FileForm } from "./panel/file-form.ts";
import { type Activity, Progress } from "./panel/progress.ts";
import { emptyReport } from "./report.ts";
import { makeScene } from "./scenes.ts";
import { WORDS } from "./words.ts";

function invite(pen: Pen, stage: CompareStage): Report {
  const { x, y } = centerOf(CANVAS);
  pen.box(
    { minX: 20, minY: 20, maxX: CANVAS.maxX - 20, maxY: CANVAS.maxY - 20 },
    { stroke: "grey", width: 1.5, dashed: true },
  );
  pen.label(stage.say(WORDS.drop), x, y, { size: 22, bold: true, dy: -16 });
  pen.label(stage.say(WORDS.private), x, y, { size: 16, color: "muted", dy: 16 });
  return emptyReport(stage);
}

function listenerFor(stage: CompareStage): Listener {
  return {
    progressed: stage.redraw,
    opened: (file, choices) => stage.opened(file, choices, "file"),
    failed(file, { code, facts }) {
      stage.notify(`${stage.say(WORDS.notOpened, { file: file.name })} ${stage.say(PROBLEMS[code], facts)}`);
      stage.redraw();
    },
  };
}

function readingActivity(stage: CompareStage, opener: Opener): Activity | undefined {
  const { reading } = opener;
  return (
    reading && {
      text: stage.say(WORDS.reading, { file: reading.file.name }),
      done: reading.done,
      cancel: () => opener.cancel(),
    }
  );
}

export function start(stage: CompareStage): Run {
  const opener = stage.keep("file", () => new Opener());
  opener.listener = listenerFor(stage);
  stage.signal.addEventListener("abort", () => {
    opener.listener = undefined;
  });
  const file = stage.scene === "file" ? opener.data : undefined;
  const items = stage.scene === "file" ? file?.items : makeScene(stage.scene, stage.settings.objects, stage.random);
  const exhibit = items && new Exhibit(stage, items, file);
  const form = new FileForm(stage, opener);
  const [reading, measuring] = [new Progress(stage, "reading"), new Progress(stage, "measuring")];

  return {
    panel: () => ({
      element: h("div", { class: "compare" }, reading.element, form.element, exhibit?.table.element, measuring.element),
    }),
    opensText: true,
    open: (chosen) => opener.open(chosen),
    draw(pen) {
      const report = exhibit?.draw(pen) ?? invite(pen, stage);
      form.show(opener.stuck ?? file);
      reading.show(readingActivity(stage, opener));
      measuring.show(exhibit?.activity);
      const busy = Boolean(opener.reading || exhibit?.busy);
      return { ...report, readout: { ...report.readout, rejected: file?.account.rejectedLines.length ?? 0, busy } };
    },
  };
}
