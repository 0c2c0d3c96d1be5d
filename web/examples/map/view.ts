import { aabb, type SpatialIndex } from "spacepart";
import {
  CANVAS,
  type Control,
  choice,
  drawDust,
  type Pen,
  parseNumbers,
  type Run,
  type Stage,
} from "../../player/index.ts";
import { defineExample } from "../example.ts";
import { buildIn, CITY, chooseLabels, lasso, TOWN, VILLAGE } from "./map.js";
import source from "./map.js?listing";
import workerSource from "./map.worker.js?listing";
import workerScript from "./map.worker.js?text";
import { makePlaces, nameOf } from "./places.ts";

const WORDS = {
  places: { en: "places", tr: "yer" },
  caught: { en: "in the lasso", tr: "kementte" },
  cities: { en: "{|city|cities} among them", tr: "tanesi şehir" },
  labels: { en: "{|label|labels}", tr: "etiket" },
  building: { en: "A worker is building the index…", tr: "Dizin bir worker’da kuruluyor…" },
  built: {
    en: "A worker built this index and sent it to the page as bytes. Zoom in to see the names of smaller places.",
    tr: "Bu dizini bir worker kurdu ve sayfaya bayt dizisi olarak gönderdi. Küçük yerlerin adlarını görmek için yakınlaştırın.",
  },
  failed: { en: "This page is not allowed to start a worker.", tr: "Bu sayfanın worker başlatmasına izin verilmiyor." },
};

const PLACES = 100_000;
const MOST_CORNERS = 300;

const outline: Control<number[]> = {
  value: [215, 95, 330, 50, 470, 75, 505, 175, 440, 270, 385, 175, 320, 185, 270, 265, 200, 205],
  live: true,
  expected: { en: `up to ${MOST_CORNERS} corners x,y,x,y…`, tr: `x,y,x,y… biçiminde en çok ${MOST_CORNERS} köşe` },
  parse(text) {
    const xy = parseNumbers(text);
    return xy && xy.length % 2 === 0 && xy.length <= 2 * MOST_CORNERS ? xy : undefined;
  },
  format: String,
};

const controls = {
  tool: choice(
    { en: "Tool", tr: "Araç" },
    { lasso: { en: "Lasso", tr: "Kement" }, pan: { en: "Pan", tr: "Kaydır" } },
    { live: true },
  ),
  lasso: outline,
};

/** Made from a Blob, since a page opened from file:// cannot load a worker's file. */
async function indexFromWorker(places: ReturnType<typeof makePlaces>): Promise<SpatialIndex> {
  const url = URL.createObjectURL(new Blob([workerScript], { type: "text/javascript" }));
  const worker = new Worker(url);
  return buildIn(worker, places).finally(() => {
    worker.terminate();
    URL.revokeObjectURL(url);
  });
}

function start(stage: Stage<typeof controls>): Run {
  const places = makePlaces(PLACES, stage.random);
  const { xy, groups } = places;
  let index: SpatialIndex | undefined;
  /** Canvas units to a world unit, as last drawn. */
  let scale = 1;
  indexFromWorker(places).then(
    (built) => {
      if (stage.signal.aborted) return built.dispose();
      index = stage.own(built);
      stage.redraw();
    },
    () => stage.notify(stage.say(WORDS.failed)),
  );
  const styleOf = (id: number) => ({ bold: groups[id] === CITY, size: groups[id] === CITY ? 13 : 11, dy: -10 });

  function drawLabels(pen: Pen, from: SpatialIndex): number {
    const mask = CITY | (scale > 1.5 ? TOWN : 0) | (scale > 10 ? VILLAGE : 0);
    const boxOf = (id: number) => {
      const [halfWidth, halfHeight] = [pen.measure(nameOf(id), styleOf(id)) / 2 + 6, 13 * pen.textScale];
      return aabb.fromCenter(
        xy[2 * id],
        xy[2 * id + 1] - halfHeight / 2 / scale,
        halfWidth / scale,
        halfHeight / scale,
      );
    };
    const ids = chooseLabels(from, pen.visible, mask, boxOf);
    pen.marks(xy, "dot", "ink", 2.5, ids);
    for (const id of ids) pen.label(nameOf(id), xy[2 * id], xy[2 * id + 1], styleOf(id));
    return ids.length;
  }

  return {
    grab(from) {
      if (stage.settings.tool !== "lasso") return undefined;
      let corners = [from];
      return (to) => {
        const last = corners[corners.length - 1];
        if (Math.hypot(to.x - last.x, to.y - last.y) * scale < 5) return;
        if (corners.length === MOST_CORNERS) corners = corners.filter((_, at) => at % 2 === 0);
        corners.push(to);
        stage.set(
          "lasso",
          corners.flatMap(({ x, y }) => [x, y].map((at) => Math.round(10 * at) / 10)),
        );
      };
    },
    draw(pen) {
      stage.look(CANVAS, { maxZoom: 40 });
      scale = pen.lens.scale;
      const { all, cities } = index ? lasso(index, stage.settings.lasso) : { all: [], cities: [] };
      const dust = { opacity: Math.min(1, 0.2 * scale), side: scale > 4 ? 2 : 1 };
      drawDust(pen, xy, "grey", dust);
      drawDust(pen, xy, "blue", dust, all);
      pen.path(stage.settings.lasso, { fill: "blue", tint: 0.12, stroke: "blue", width: 2 });
      const labels = index ? drawLabels(pen, index) : 0;
      return {
        readout: { places: index?.size ?? 0, caught: all.length, cities: cities.length, labels },
        counts: [
          { label: WORDS.places, value: PLACES },
          { label: WORDS.caught, value: all.length, color: "blue" },
          { label: WORDS.cities, value: cities.length, color: "blue" },
          { label: WORDS.labels, value: labels },
        ],
        sentence: stage.say(index ? WORDS.built : WORDS.building),
      };
    },
  };
}

export const map = defineExample([...source, ...workerSource], {
  name: "map",
  title: { en: "A map with a lasso", tr: "Kementli harita" },
  summary: {
    en: "A worker indexes 100,000 made-up places. One polygon query finds all the places in the lasso. A second index holds the labels, so that a new label is shown only where there is room.",
    tr: "Bir worker, 100.000 hayalî yer için uzaysal dizin (index) kurar. Kementin içindeki yerler tek bir çokgen sorgusuyla bulunur. Etiketler ikinci bir dizinde tutulur ve yeni bir etiket ancak yeri boşsa gösterilir.",
  },
  description: {
    en: "A map of many small points, with names that do not overlap. The points inside a lasso are marked.",
    tr: "Pek çok küçük noktadan oluşan, adların üst üste binmediği bir harita. Kementin içindeki noktalar işaretli.",
  },
  hint: { en: "Drag to draw a loop around some places.", tr: "Sürükleyerek birkaç yerin çevresini çizin." },
  controls,
  main: ["tool"],
  start,
});
