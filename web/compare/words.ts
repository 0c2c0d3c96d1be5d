import type { LegendEntry, Text } from "../player/index.ts";
import type { Plan } from "./work/plan.ts";
import type { StructureName } from "./work/structures.ts";

export const STRUCTURE_NAMES: Record<StructureName, Text> = {
  "brute-force": { en: "Brute force", tr: "Kaba kuvvet" },
  grid: { en: "Grid", tr: "Düzgün ızgara" },
  "spatial-hash": { en: "Spatial hash", tr: "Uzaysal hash" },
  "sweep-and-prune": { en: "Sweep and prune", tr: "Süpür ve buda" },
  quadtree: { en: "Quadtree", tr: "Dörtlü ağaç" },
  "kd-tree": { en: "kd-tree", tr: "kd-ağacı" },
  bvh: { en: "BVH", tr: "BVH" },
  "dynamic-bvh": { en: "Dynamic BVH", tr: "Dinamik BVH" },
  "wide-bvh": { en: "Wide BVH", tr: "Geniş BVH" },
  "spatial-index": { en: "SpatialIndex", tr: "SpatialIndex" },
};

export const WORDS = {
  structure: { en: "Structure", tr: "Yapı" },
  points: { en: "{|point|points}", tr: "nokta" },
  boxes: { en: "{|box|boxes}", tr: "kutu" },
  pairs: { en: "touching {|pair|pairs}", tr: "değen çift" },
  tested: { en: "tested by the query", tr: "sorguda test edilen" },
  found: { en: "found", tr: "bulunan" },
  bruteForceWould: { en: "by brute force", tr: "kaba kuvvetle" },
  nearest: { en: "nearest", tr: "en yakın" },
  line: { en: "line {line}", tr: "{line}. satır" },
  outliers: { en: "outside the picture", tr: "görüntü dışında" },

  agree: {
    en: "{counters} structures give the same answers, with {pairs|touching pair|touching pairs}.",
    tr: "{counters} yapının yanıtları aynı: {pairs} değen çift var.",
  },
  disagree: {
    en: "The answers differ, which is a fault in the library: see the rows marked ✗.",
    tr: "Yanıtlar birbirini tutmuyor; bu, kütüphanede bir hata demektir: ✗ işaretli satırlara bakın.",
  },
  countedOnce: {
    en: "There are {pairs} pairs, so many that only one structure was given time to count them.",
    tr: "{pairs} çift var; o kadar çok ki saymak için yalnızca bir yapıya süre tanındı.",
  },
  uncounted: {
    en: "So many items lie on top of one another that counting their pairs would take too long.",
    tr: "O kadar çok nesne üst üste duruyor ki çiftleri saymak çok uzun sürerdi.",
  },
  starting: {
    en: "Every structure gets the same items and the same queries.",
    tr: "Her yapıya aynı nesneler ve aynı sorgular veriliyor.",
  },
  cancelled: { en: "The comparison was cancelled.", tr: "Karşılaştırma iptal edildi." },
  fastest: { en: "Quickest here: {name}.", tr: "Burada en hızlısı: {name}." },
  question: {
    en: "{items} objects: which structure needs the fewest tests, and which the least time?",
    tr: "{items} nesne var: en az testi hangi yapı yapar, en kısa sürede hangisi bitirir?",
  },

  drop: { en: "Drop, paste or open a file", tr: "Bir dosya bırakın, yapıştırın ya da açın" },
  private: { en: "It never leaves your browser.", tr: "Dosya tarayıcınızdan dışarı çıkmaz." },
  formats: {
    en: "CSV, TSV, JSON or GeoJSON, with points (x and y, or longitude and latitude) or boxes; up to 100 MB and 2 million rows.",
    tr: "Nokta (x ile y ya da boylam ile enlem) veya kutu içeren CSV, TSV, JSON ya da GeoJSON; en çok 100 MB ve 2 milyon satır.",
  },
  reading: { en: "Reading {file}…", tr: "{file} okunuyor…" },
  measuring: { en: "Measuring: {name}…", tr: "Ölçülüyor: {name}…" },
  building: { en: "Building for the picture: {name}…", tr: "Çizim için kuruluyor: {name}…" },
  notOpened: { en: "{file} was not opened.", tr: "{file} açılamadı." },
  notBuilt: { en: "The structure could not be drawn: {reason}", tr: "Yapı çizilemedi: {reason}" },
} satisfies Record<string, Text>;

export const ADVICE: Record<Plan["character"], Text> = {
  few: {
    en: "With so few items, brute force is enough.",
    tr: "Bu kadar az nesne için kaba kuvvet yeter.",
  },
  even: {
    en: "With like sizes, evenly spread, a plain grid is enough.",
    tr: "Boyutlar yakın, dağılım düzgünse basit bir ızgara yeter.",
  },
  clustered: {
    en: "Clusters crowd a few cells of a grid: choose a tree, or a hash with small cells.",
    tr: "Kümeler ızgaranın birkaç hücresine yığılır: bir ağaç ya da küçük hücreli bir hash seçin.",
  },
  mixed: {
    en: "Large items span many cells and many quadrants; a BVH suits any mix of sizes.",
    tr: "Büyük nesneler birçok hücreye ve kareye taşar; BVH her boyuta uyar.",
  },
};

export const LEGEND = {
  item: { label: { en: "item", tr: "nesne" }, mark: "dot", color: "muted" },
  node: { label: { en: "cell or node", tr: "hücre ya da düğüm" }, mark: "frame", color: "blue" },
  largerNode: {
    label: { en: "cell or node (zoom for more)", tr: "hücre ya da düğüm (küçükler için yakınlaştırın)" },
    mark: "frame",
    color: "blue",
  },
  tested: { label: { en: "tested", tr: "test edilen" }, mark: "diamond", color: "amber" },
  found: { label: { en: "found", tr: "bulunan" }, mark: "dot", color: "green" },
} satisfies Record<string, LegendEntry>;
