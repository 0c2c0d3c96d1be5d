import { CANVAS, defineDemo, type Pen, type Report, type Run } from "../../player/index.ts";
import { Comparison, type Progress } from "./comparison.ts";
import { type CompareStage, controls } from "./controls.ts";
import { draw, drawInvitation } from "./draw.ts";
import { type Items, limited } from "./files/items.ts";
import type { Choices, Success } from "./files/read.ts";
import { Opener } from "./opener.ts";
import css from "./panel/panel.css";
import { panel } from "./panel/panel.ts";
import { readoutOf, report } from "./report.ts";
import { framings, makeScene } from "./scenes.ts";
import { Viewer } from "./viewer.ts";
import { WORDS } from "./words.ts";

const MAX_ZOOM = 10_000;

function startWork(stage: CompareStage, items: Items, file?: Success) {
  const failed = (reason: string) => stage.notify(stage.say(WORDS.notBuilt, { reason }));
  const viewer = stage.own(new Viewer(items, stage.redraw, failed));
  const comparison: Comparison = stage.own(new Comparison(items, publish, !file));
  const framed = file && framings(items);
  // Of a deck's windows, the first to have a time goes on measuring, and the others show its table.
  const progress = stage.share<Progress | undefined>("progress", undefined, {
    received: (one) => comparison.follow(one),
  });
  if (!progress.value) void comparison.start();
  const stopped = stage.share("stopped", false, { received: stopOrAllow });

  function publish(): void {
    progress.value = comparison.progress;
  }
  function stopOrAllow(stops: boolean): void {
    if (stops) {
      comparison.dispose();
      viewer.cancel();
    } else comparison.cancelled = viewer.stopped = false;
  }

  return {
    viewer,
    comparison,
    /** Cancels the work, or does it again. */
    setStopped(stops: boolean): void {
      stopOrAllow(stops);
      stopped.value = stops;
      if (stops) return;
      void comparison.start();
      publish();
    },
    draw(pen: Pen): Report {
      const { structure, fit, radius } = stage.settings;
      const { world, outliers } = framed?.[fit] ?? { world: CANVAS, outliers: 0 };
      stage.look(world, { flipY: file !== undefined && file.account.layout.axes !== "down", maxZoom: MAX_ZOOM });
      const circle = { x: limited(stage.pointer.x), y: limited(stage.pointer.y), radius: radius / pen.lens.scale };
      const picture = viewer.picture(structure, pen.visible, circle);
      draw(pen, picture, stage.guess === "asking");
      return report(stage, comparison, picture, outliers, file);
    },
  };
}

function invite(stage: CompareStage, pen: Pen): Report {
  drawInvitation(pen, stage.say(WORDS.drop), stage.say(WORDS.private));
  return { readout: readoutOf(), counts: [], sentence: stage.say(WORDS.formats) };
}

function start(stage: CompareStage): Run {
  const opener = stage.keep("opener", () => new Opener(stage));
  const file = stage.scene === "file" ? opener.data.value : undefined;
  const items = stage.scene === "file" ? file?.items : makeScene(stage.scene, stage.settings.objects, stage.random);
  const work = items && startWork(stage, items, file);
  return {
    panel: () => panel(stage, opener, file, work),
    open: (chosen, choices) => opener.open(chosen, choices as Choices | undefined),
    opensText: true,
    draw(pen) {
      const { readout, ...figures } = work?.draw(pen) ?? invite(stage, pen);
      const busy = Boolean(
        opener.reading.value !== undefined || work?.viewer.busy || work?.comparison.state === "running",
      );
      return { ...figures, readout: { ...readout, rejected: file?.account.rejectedLines.length ?? 0, busy } };
    },
  };
}

const show = ["structure", "objects", "radius", "full"];
const OWN_DATA = { en: "Your own data", tr: "Kendi veriniz" };

export const compare = defineDemo({
  name: "compare",
  group: "choosing",
  title: { en: "Which structure?", tr: "Hangi yapı?" },
  summary: {
    en: "Measure before you choose. Every structure gives the same answers for the same scene, but some need far less work. Drop in a file of your own points, circles or boxes to see which suits them.",
    tr: "Seçmeden önce ölçün. Aynı sahnede bütün yapılar aynı yanıtı verir, ama bazıları çok daha az iş yapar. Kendi verinize hangisinin uyduğunu görmek için nokta, daire ya da kutu içeren bir dosyayı buraya bırakın.",
  },
  description: {
    en: "Points, circles or boxes under the cells or nodes of the chosen structure. A circle around the pointer is a query. A table of results follows.",
    tr: "Noktaların, dairelerin ya da kutuların üzerine seçilen yapının hücreleri veya düğümleri çizilmiş. İmlecin çevresindeki daire sorguyu gösteriyor. Ardından sonuç tablosu geliyor.",
  },
  hint: {
    en: "The search circle follows the pointer. Scroll or pinch to zoom, and drag to pan. Drop or paste a file to open it.",
    tr: "Arama dairesi imleci izler. Tekerlekle ya da iki parmakla yakınlaştırın, sürükleyerek kaydırın. Açmak istediğiniz dosyayı bırakın ya da yapıştırın.",
  },
  snippet: `import { BruteForce, Bvh, SpatialHash } from "spacepart";

const boxes = [0, 0, 2, 2,  1, 1, 3, 3,  50, 0, 52, 2,  90, 9, 92, 11];
const indexes = [new BruteForce(), new SpatialHash({ cellSize: 4 }), new Bvh()];
indexes.map((index) => index.loadBoxes(boxes).countPairs()); // => [1, 1, 1]
indexes[0].stats.itemsTested; // => 6
indexes[1].stats.itemsTested; // => 1`,
  reference: {
    about:
      "The tests and times of all ten structures on one scene or file. [Your own data](your-data.md) describes the method and the formats. A readout is null until it is known.",
    attributes: {
      structure: "the structure that is drawn and searched",
      objects: "the number of boxes in a generated scene",
      fit: "`most` leaves a file's outliers out of the picture",
      radius: "the query's radius in canvas units",
      full: "shows all ten structures instead of four, and every column",
    },
    scenes: {
      uniform: "similar boxes, evenly spread",
      clustered: "small boxes in four clusters",
      mixed: "many sizes, and one huge box",
      file: "the opened file, which is not part of a link or tag",
    },
    readout: {
      "items rejected": "items loaded, and rows that could not be used",
      "pairs pairTests": "touching pairs, and each structure's tests to find them",
      agree: "whether all structures gave the same answers",
      "skipped fastest": "of all ten structures, those too slow to run, and the fastest in total",
      "tested found": "items tested and found by the query",
      busy: "whether anything is still being read, measured or drawn",
    },
  },
  controls,
  main: ["scene", "structure", "objects", "fit"],
  scenes: {
    uniform: { label: { en: "Uniform", tr: "Düzgün dağılım" }, values: { structure: "grid" }, show },
    clustered: { label: { en: "Clustered", tr: "Kümeli" }, values: { structure: "quadtree" }, show },
    mixed: { label: { en: "Mixed sizes", tr: "Karışık boyutlar" }, values: { structure: "bvh" }, show },
    file: {
      label: OWN_DATA,
      values: { structure: "quadtree" },
      show: ["structure", "fit", "radius", "full"],
    },
  },
  presets: [
    {
      label: { en: "Clusters overload a grid", tr: "Kümeler ızgarayı tıkar" },
      scene: "clustered",
      values: { structure: "grid" },
    },
    { label: { en: "A boss among bullets", tr: "Mermilerin arasında bir dev" }, scene: "mixed" },
    { label: { en: "Only 100 objects", tr: "Yalnızca 100 nesne" }, values: { objects: 100 } },
    { label: { en: "100,000 objects", tr: "100.000 nesne" }, values: { objects: 100_000 } },
    { label: OWN_DATA, scene: "file" },
  ],
  pointer: { x: 415, y: 150 },
  css,
  start,
});
