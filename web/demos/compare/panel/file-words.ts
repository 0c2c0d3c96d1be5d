import type { Text } from "../../../player/index.ts";
import type { DecimalMark } from "../files/numbers.ts";
import type { Axes, Shape } from "../files/table.ts";

export const FORM = {
  stuck: { en: "{file} (not opened)", tr: "{file} (açılmadı)" },
  dismiss: { en: "Dismiss", tr: "Vazgeç" },
  confirm: { en: "Open it like this", tr: "Böyle aç" },
  list: { en: "List", tr: "Liste" },
  sizedList: { en: "{name} ({size})", tr: "{name} ({size})" },
  unnamedList: { en: "unnamed", tr: "adsız" },
  allLayers: { en: "all layers", tr: "bütün katmanlar" },
  shape: { en: "Rows are", tr: "Satırlar" },
  axes: { en: "Axes", tr: "Eksenler" },
  decimal: { en: "Decimal mark", tr: "Ondalık ayırıcı" },
  choose: { en: "choose…", tr: "seçin…" },
  column: { en: "column {number}", tr: "{number}. sütun" },
  guessed: {
    en: "No column name was recognised, so these columns were guessed from their values: {names}. Change them if they are wrong.",
    tr: "Sütun adları tanınmadığı için şu sütunlar değerlerine bakılarak seçildi: {names}. Yanlışsa değiştirin.",
  },
  title: {
    en: "{count|line above the header was|lines above the header were} skipped as a title.",
    tr: "Sütun adlarının üstündeki {count} satır, başlık olduğu düşünülerek atlandı.",
  },
  flat: {
    en: "The file is a flat list of numbers, and each group of {count} is read as one item.",
    tr: "Dosya düz bir sayı listesi. Her {count} sayı bir nesne olarak okundu.",
  },
  rowNames: {
    en: "The first column has no heading, so it is treated as row names, as in files from R.",
    tr: "İlk sütunun adı olmadığı için bu sütun, R dosyalarındaki gibi satır adı sayıldı.",
  },
  leftOut: {
    en: "These columns could change the items’ shapes, but are not used: {names}.",
    tr: "Şu sütunlar nesnelerin şeklini değiştirebilirdi, ama kullanılmadı: {names}.",
  },
  images: {
    en: "The {name} column seems to name each item’s image. It is ignored, so pairs of items from different images are counted too.",
    tr: "{name} sütunu, nesnenin ait olduğu görüntüyü belirtiyor olabilir. Bu sütun dikkate alınmadığı için farklı görüntülerdeki nesnelerin oluşturduğu çiftler de sayılıyor.",
  },
  fromList: { en: "The rows come from the list “{list}”.", tr: "Satırlar “{list}” listesinden alındı." },
  cutOne: {
    en: "The shape at {place} lies on both sides of the 180th meridian, so its box is as wide as the world.",
    tr: "Bir şekil ({place}) 180. meridyenin iki yanına da uzanıyor; bu yüzden kutusu dünya kadar geniş.",
  },
  cut: {
    en: "{count} shapes lie on both sides of the 180th meridian, so their boxes are as wide as the world. The first is at {place}.",
    tr: "{count} şekil 180. meridyenin iki yanına da uzanıyor; bu yüzden kutuları dünya kadar geniş. İlki: {place}.",
  },
  asDecimal: {
    en: "In numbers like “{text}” ({place}), the mark is read as a decimal mark.",
    tr: "“{text}” ({place}) gibi sayılardaki işaret ondalık ayırıcı olarak okundu.",
  },
  asThousands: {
    en: "In numbers like “{text}” ({place}), the mark is read as a thousands separator.",
    tr: "“{text}” ({place}) gibi sayılardaki işaret binlik ayırıcı olarak okundu.",
  },
  rejectedOne: {
    en: "{count|row|rows} could not be used: {unit} {lines}",
    tr: "{count} satır kullanılamadı: {unit} {lines}",
  },
  rejected: {
    en: "{count} rows could not be used: {unit}s {lines}",
    tr: "{count} satır kullanılamadı: {unit} {lines}",
  },
  line: { en: "line", tr: "satır" },
  item: { en: "item", tr: "öğe" },
  more: { en: "And {count} more.", tr: "{count} satır daha var." },
  saveLines: { en: "Save the list of unused {unit}s", tr: "Kullanılmayan {unit} listesini kaydet" },
} satisfies Record<string, Text>;

export const SHAPES: Record<Shape, Text> = {
  points: { en: "points", tr: "nokta" },
  "min-max": { en: "boxes: min, max", tr: "kutu: min, maks" },
  corners: { en: "boxes: two corners", tr: "kutu: iki köşe" },
  "corner-size": { en: "boxes: corner, size", tr: "kutu: köşe, boyut" },
  "center-size": { en: "boxes: centre, size", tr: "kutu: merkez, boyut" },
  "center-radius": { en: "circles: centre, radius", tr: "daire: merkez, yarıçap" },
  "center-diameter": { en: "circles: centre, diameter", tr: "daire: merkez, çap" },
  geometry: { en: "shapes", tr: "şekil" },
};

export const AXES: Record<Axes, Text> = {
  down: { en: "y down", tr: "y aşağı" },
  up: { en: "y up", tr: "y yukarı" },
  degrees: { en: "degrees, north up", tr: "derece, kuzey yukarı" },
};

export const MARKS: Record<DecimalMark, Text> = {
  ".": { en: "point (1,234.5)", tr: "nokta (1,234.5)" },
  ",": { en: "comma (1.234,5)", tr: "virgül (1.234,5)" },
};

const same = (name: string): Text => ({ en: name, tr: name });

export const ROLE_NAMES = {
  x: same("x"),
  y: same("y"),
  x1: same("x₁"),
  y1: same("y₁"),
  x2: same("x₂"),
  y2: same("y₂"),
  minX: same("min x"),
  minY: same("min y"),
  maxX: { en: "max x", tr: "maks x" },
  maxY: { en: "max y", tr: "maks y" },
  width: { en: "width", tr: "genişlik" },
  height: { en: "height", tr: "yükseklik" },
  radius: { en: "radius", tr: "yarıçap" },
  diameter: { en: "diameter", tr: "çap" },
  geometry: { en: "geometry", tr: "geometri" },
  longitude: { en: "longitude", tr: "boylam" },
  latitude: { en: "latitude", tr: "enlem" },
} satisfies Record<string, Text>;
