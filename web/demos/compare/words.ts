import type { LegendEntry, Text } from "../../player/index.ts";
import type { Stride } from "./files/items.ts";
import type { StructureName } from "./work/structures.ts";

export const STRUCTURE_NAMES: Record<StructureName, Text> = {
  "brute-force": { en: "Brute force", tr: "Kaba kuvvet" },
  grid: { en: "Grid", tr: "Düzgün ızgara" },
  "spatial-hash": { en: "Spatial hash", tr: "Uzaysal hash" },
  "sweep-and-prune": { en: "Sweep and prune", tr: "Sweep and prune (süpür ve buda)" },
  quadtree: { en: "Quadtree", tr: "Dörtlü ağaç" },
  "kd-tree": { en: "kd-tree", tr: "kd-ağacı" },
  bvh: { en: "BVH", tr: "BVH" },
  "dynamic-bvh": { en: "Dynamic BVH", tr: "Dinamik BVH" },
  "wide-bvh": { en: "Wide BVH", tr: "Geniş BVH" },
  "spatial-index": { en: "SpatialIndex", tr: "SpatialIndex" },
};

export const ITEM_NAMES: Record<Stride, Text> = {
  2: { en: "{|point|points}", tr: "nokta" },
  3: { en: "{|circle|circles}", tr: "daire" },
  4: { en: "{|box|boxes}", tr: "kutu" },
};

export const WORDS = {
  structure: { en: "Structure", tr: "Yapı" },
  pairs: { en: "touching {|pair|pairs}", tr: "çakışan çift" },
  tested: { en: "tested in the search", tr: "aramada test edilen" },
  found: { en: "found", tr: "bulunan" },
  nearest: { en: "nearest", tr: "en yakın" },
  line: { en: "line {line}", tr: "{line}. satır" },
  outliers: { en: "outside the picture", tr: "görüntü dışında" },

  question: {
    en: "There are {items} objects. Which structure needs the fewest tests, and which takes the least time?",
    tr: "{items} nesne var. En az testi hangi yapı yapar? En kısa sürede hangisi bitirir?",
  },

  drop: { en: "Drop, paste or open a file", tr: "Bir dosya bırakın, yapıştırın ya da açın" },
  private: { en: "It never leaves your browser.", tr: "Dosya tarayıcınızdan dışarı çıkmaz." },
  formats: {
    en: "You can open CSV, JSON, GeoJSON, TopoJSON or a Tiled map with points (x and y, or longitude and latitude), circles or boxes. The limit is 100 MB and 2 million rows.",
    tr: "CSV, JSON, GeoJSON, TopoJSON ya da Tiled dosyası açabilirsiniz. Dosyada nokta (x ile y ya da boylam ile enlem), daire veya kutu olabilir. Sınır 100 MB ve 2 milyon satırdır.",
  },
  reading: { en: "Reading {file}…", tr: "{file} okunuyor…" },
  measuring: { en: "Measuring: {name}…", tr: "Ölçülüyor: {name}…" },
  building: { en: "Building and drawing: {name}…", tr: "Çizim için kuruluyor: {name}…" },
  notOpened: { en: "{file} was not opened.", tr: "{file} açılamadı." },
  notBuilt: { en: "The structure could not be drawn: {reason}", tr: "Yapı çizilemedi: {reason}" },
} satisfies Record<string, Text>;

export const FINDINGS = {
  starting: {
    en: "Every structure gets the same items and the same queries.",
    tr: "Her yapıya aynı nesneler ve aynı sorgular veriliyor.",
  },
  cancelled: {
    en: "Measuring was cancelled with {left|structure|structures} left.",
    tr: "Ölçüm, geriye {left} yapı kalmışken iptal edildi.",
  },
  agree: { en: "The answers are the same.", tr: "Yanıtlar aynı." },
  disagree: {
    en: "The answers differ, which means that the library has a bug. Look for ✗ in the full table.",
    tr: "Yanıtlar birbirini tutmuyor. Bu, kütüphanede bir hata olduğunu gösterir. Tam tablodaki ✗ işaretlerine bakın.",
  },
  heaped: {
    en: "On these items, every structure in the table would take too long.",
    tr: "Bu nesnelerle tablodaki yapıların hepsi çok uzun sürerdi.",
  },
  clusters: {
    en: "The clusters crowd into a few cells, so the grid makes {ratio} times as many tests as the quadtree.",
    tr: "Kümeler az sayıda hücreye yığıldığı için ızgara, dörtlü ağacın {ratio} katı test yapıyor.",
  },
  fewest: { en: "Fewest tests: {names}.", tr: "En az test: {names}." },
  quickest: { en: "Fastest: {names}.", tr: "En hızlısı: {names}." },
  level: { en: "Fastest, with similar times: {names}.", tr: "En hızlılar (süreleri yakın): {names}." },
  bruteSlow: { en: "Brute force takes {ratio} times as long.", tr: "Kaba kuvvet {ratio} kat daha uzun sürüyor." },
  bruteClose: {
    en: "Brute force takes only {ratio} times as long, so a structure gains little.",
    tr: "Kaba kuvvet yalnızca {ratio} kat daha uzun sürüyor, yani yapı kurmak pek kazandırmıyor.",
  },
  bruteEnough: { en: "So brute force is enough here.", tr: "Demek ki burada kaba kuvvet yeter." },
  bruteSkipped: { en: "Brute force would take too long.", tr: "Kaba kuvvet çok uzun sürerdi." },
} satisfies Record<string, Text>;

export const TABLE = {
  title: { en: "Tests and times of each structure", tr: "Her yapının test sayıları ve süreleri" },
  tests: { en: "Tests", tr: "Test" },
  time: { en: "Time, ms", tr: "Süre, ms" },
  pairTests: { en: "Pair tests", tr: "Çift testi" },
  searchTests: { en: "Search tests", tr: "Arama testi" },
  totalTests: { en: "Total tests", tr: "Toplam test" },
  buildMs: { en: "Build ms", tr: "Kurma ms" },
  pairsMs: { en: "Pairs ms", tr: "Çiftler ms" },
  searchesMs: { en: "Search ms", tr: "Arama ms" },
  totalMs: { en: "Total ms", tr: "Toplam ms" },
  agrees: { en: "Agrees", tr: "Aynı sonuç" },
  pairsFound: { en: "Pairs found", tr: "Bulunan çift" },
  note: { en: "Note", tr: "Not" },
  yes: { en: "yes", tr: "evet" },
  no: { en: "no", tr: "hayır" },
  skipped: { en: "skipped", tr: "atlandı" },
  tooSlow: { en: "skipped where it would take too long", tr: "çok uzun sürecek işler atlandı" },
  untimed: { en: "not timed", tr: "süre ölçülmedi" },
  skippedNote: {
    en: "Skipped where it would take too long on this data: {names}.",
    tr: "Bu veride çok uzun süreceği için atlananlar: {names}.",
  },
  noWorker: {
    en: "This page does not allow background workers, so more measurements are skipped than usual.",
    tr: "Bu sayfa worker’lara izin vermediği için normalden daha fazla ölçüm atlanıyor.",
  },
  method: {
    en: "The totals cover one build, finding all pairs and {searches} searches, on this device.",
    tr: "Toplamlar, bu cihazda yapıyı kurmayı, bütün çiftleri bulmayı ve {searches} aramayı kapsar.",
  },
  printedEarly: {
    en: "This was printed before measuring had ended, so the times and any unfinished counts are left out.",
    tr: "Sayfa ölçüm bitmeden yazdırıldığı için süreler ve bitmemiş sayımlar yer almıyor.",
  },
  full: { en: "Full table", tr: "Tam tablo" },
  save: { en: "Save as CSV", tr: "CSV kaydet" },
  again: { en: "Measure again", tr: "Yeniden ölç" },
  cancel: { en: "Cancel", tr: "İptal" },
} satisfies Record<string, Text>;

const TESTED = { label: { en: "tested", tr: "test edilen" }, color: "amber" } as const;
const FOUND = { label: WORDS.found, color: "green" } as const;

export const LEGEND = {
  node: { label: { en: "cell or node", tr: "hücre ya da düğüm" }, mark: "frame", color: "blue" },
  largerNode: {
    label: { en: "node (zoom for more)", tr: "düğüm (yakınlaşınca artar)" },
    mark: "frame",
    color: "blue",
  },
  entered: { label: { en: "visited", tr: "bakılan" }, mark: "tint", color: "amber" },
  dot: {
    label: { en: "object (zoom for its shape)", tr: "nesne (şekli için yakınlaşın)" },
    mark: "dot",
    color: "muted",
  },
  tested: { ...TESTED, mark: "frame" },
  found: { ...FOUND, mark: "square" },
  testedCircle: { ...TESTED, mark: "ring" },
  foundCircle: { ...FOUND, mark: "dot" },
} satisfies Record<string, LegendEntry>;
