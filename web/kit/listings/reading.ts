// "Reading the code": a few expressions of each plain module, for a student who has not met dictionaries, sets or classes.

import type { PlainLanguage, Remark } from "../../player/plain.ts";

/** The expression as each language's listing has it. A language with none leaves the row out. */
export type Row = Partial<Record<PlainLanguage, string>> & Omit<Remark, "expression">;

const CLASS_OF_FIELDS = {
  en: "A class describes a kind of object and the fields that it has.",
  tr: "Sınıf, bir nesne türünü ve onun alanlarını tanımlar.",
};
const CLASS_WITH_METHODS = {
  en: "A class keeps data together with its functions, called methods.",
  tr: "Sınıf, veriyi ve onu kullanan metotları bir arada tutar.",
};
const PARTS_OF_A_NODE = {
  en: "A node has a box, and either items or two children.",
  tr: "Her düğümün bir kutusu, ayrıca öğeleri ya da iki çocuğu vardır.",
};

export const BRUTE_FORCE: Row[] = [
  {
    python: "class Ball",
    csharp: "class Ball",
    means: CLASS_OF_FIELDS,
    why: {
      en: "A ball’s position and radius are passed around as one value.",
      tr: "Topun konumu ve yarıçapı tek bir değer olarak taşınır.",
    },
  },
  {
    js: "j = i + 1",
    python: "balls[i + 1:]",
    csharp: "j = i + 1",
    means: {
      en: "The inner loop takes only the balls after ball i.",
      tr: "İç döngü yalnızca i numaralı toptan sonrakileri alır.",
    },
    why: {
      en: "No pair is tested twice, so N balls take N(N − 1)/2 tests.",
      tr: "Hiçbir çift iki kez test edilmez; N top için N(N − 1)/2 test yapılır.",
    },
  },
  {
    js: "dx * dx + dy * dy",
    python: "dx * dx + dy * dy",
    csharp: "dx * dx + dy * dy",
    means: {
      en: "This is the square of the distance between the centres.",
      tr: "Merkezler arasındaki uzaklığın karesidir.",
    },
    why: {
      en: "Comparing squares gives the same answer with no square root.",
      tr: "Kareleri karşılaştırmak, karekök almadan aynı sonucu verir.",
    },
  },
  {
    js: "pairs.push([a, b])",
    python: "pairs.append((a, b))",
    csharp: "pairs.Add((a, b))",
    means: { en: "It adds the two balls to the list as one entry.", tr: "İki topu listeye tek bir öğe olarak ekler." },
    why: {
      en: "The caller decides what a collision does.",
      tr: "Çarpışmada ne olacağına fonksiyonu çağıran kod karar verir.",
    },
  },
];

export const GRID: Row[] = [
  {
    js: "class Grid",
    python: "class Grid",
    csharp: "class Grid",
    means: CLASS_WITH_METHODS,
    why: {
      en: "Each grid remembers its own cells and cell size.",
      tr: "Her ızgara kendi hücrelerini ve hücre boyunu saklar.",
    },
  },
  {
    js: "this.size",
    python: "self.size",
    csharp: "this.size",
    means: {
      en: "It is a field: a variable that belongs to this grid.",
      tr: "Bir alandır: bu ızgaraya ait bir değişken.",
    },
    why: {
      en: "It is set once, and every method can read it.",
      tr: "Bir kez atanır ve bütün metotlar onu okuyabilir.",
    },
  },
  {
    js: "Math.floor",
    python: "math.floor",
    csharp: "Math.Floor",
    means: { en: "It rounds down, so 2.6 becomes 2.", tr: "Aşağı yuvarlar: 2,6 için sonuç 2 olur." },
    why: {
      en: "Every x in one column then gives the same number.",
      tr: "Böylece aynı sütundaki her x aynı sayıyı verir.",
    },
  },
  {
    js: "row * this.columns + column",
    python: "row * self.columns + column",
    csharp: "row * columns + column",
    means: {
      en: "It counts the cells in the rows above, and adds the column.",
      tr: "Üstteki satırların hücre sayısına sütun numarasını ekler.",
    },
    why: { en: "One flat list can then hold all the cells.", tr: "Böylece bütün hücreler tek bir listeye sığar." },
  },
  {
    js: "a.id < b.id",
    python: "a.id < b.id",
    csharp: "a.Id < b.Id",
    means: {
      en: "A pair is tested only if the first ball has the lower id.",
      tr: "Bir çift, ancak ilk topun numarası daha küçükse test edilir.",
    },
    why: {
      en: "Otherwise pairs are tested twice, and a ball hits itself.",
      tr: "Yoksa her çift iki kez, her top da kendisiyle test edilirdi.",
    },
  },
];

export const HASH: Row[] = [
  {
    js: "class SpatialHash",
    python: "class SpatialHash",
    csharp: "class SpatialHash",
    means: CLASS_WITH_METHODS,
    why: {
      en: "Each hash remembers its own cells and cell size.",
      tr: "Her hash kendi hücrelerini ve hücre boyunu saklar.",
    },
  },
  {
    js: "new Map()",
    python: "dict[Key, list[Ball]]",
    csharp: "Dictionary<(int, int), List<Ball>>",
    means: {
      en: "A dictionary finds a value by its key, without a search.",
      tr: "Sözlük, değeri tek tek aramaz; anahtarıyla doğrudan bulur.",
    },
    why: {
      en: "Empty cells take no memory, so the world needs no bounds.",
      tr: "Boş hücreler yer tutmaz; dünyanın sınırı olması gerekmez.",
    },
  },
  {
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is quoted from the listing
    js: "`${col},${row}`",
    means: { en: 'The key is a string such as "2,1".', tr: 'Anahtar, "2,1" gibi bir metindir.' },
    why: {
      en: "A Map treats two arrays [2, 1] as different keys.",
      tr: "Map, iki ayrı [2, 1] dizisini farklı anahtar sayar.",
    },
  },
  {
    python: "(col, row)",
    csharp: "(col, row)",
    means: {
      en: "The key is a tuple: two numbers as one value.",
      tr: "Anahtar bir demettir: tek bir değerde iki sayı.",
    },
    why: {
      en: "Tuples with the same numbers are the same key.",
      tr: "Sayıları aynı olan demetler aynı anahtardır.",
    },
  },
  {
    js: "get(key) ?? []",
    python: "get(key, [])",
    csharp: "TryGetValue",
    means: {
      en: "It looks up a key that may be missing.",
      tr: "Sözlükte bulunmayabilecek bir anahtara bakar.",
    },
    why: {
      en: "A query may visit an empty cell.",
      tr: "Sorgu boş bir hücreye de bakabilir.",
    },
  },
  {
    js: "new Set()",
    python: "set[Ball]",
    csharp: "HashSet<Ball>",
    means: {
      en: "A set holds each value once, and is quick to search.",
      tr: "Küme her değeri bir kez tutar ve içinde arama hızlıdır.",
    },
    why: {
      en: "A ball in several cells must be found only once.",
      tr: "Birkaç hücreyi kaplayan top sonuca yalnızca bir kez eklenmelidir.",
    },
  },
  {
    python: "eq=False",
    means: {
      en: "Balls are compared by identity, not by their values.",
      tr: "Toplar değerlerine göre değil, kimliklerine göre karşılaştırılır.",
    },
    why: { en: "That lets them be kept in a set.", tr: "Böylece bir kümede tutulabilirler." },
  },
];

export const QUADTREE: Row[] = [
  {
    js: "class Quadtree",
    python: "class Quadtree",
    csharp: "class Quadtree",
    means: CLASS_WITH_METHODS,
    why: {
      en: "Each child is a Quadtree too, so one class serves every node.",
      tr: "Her çocuk da bir Quadtree’dir; tek sınıf bütün düğümlere yeter.",
    },
  },
  {
    js: "this.children.length > 0",
    python: "if self.children:",
    csharp: "children.Count > 0",
    means: { en: "It asks whether this node has been split.", tr: "Bu düğümün bölünüp bölünmediğini sorar." },
    why: {
      en: "A leaf has no children, and other nodes have four.",
      tr: "Yaprağın çocuğu yoktur; öteki düğümlerin dört çocuğu vardır.",
    },
  },
  {
    js: "right + 2 * below",
    python: "right + 2 * below",
    csharp: "right + 2 * below",
    means: {
      en: "Two comparisons, each 0 or 1, give a number from 0 to 3.",
      tr: "Sonucu 0 ya da 1 olan iki karşılaştırma, 0 ile 3 arasında bir sayı verir.",
    },
    why: { en: "That is the child’s position in the list.", tr: "Bu sayı, çocuğun listedeki yeridir." },
  },
  {
    js: "Math.min(Math.max(x, box.minX), box.maxX)",
    python: "min(max(x, box.min_x), box.max_x)",
    csharp: "Math.Min(Math.Max(x, box.MinX), box.MaxX)",
    means: { en: "It clamps x between the sides of the box.", tr: "x’i kutunun iki kenarı arasına sıkıştırır." },
    why: {
      en: "If this nearest point is too far, so is the whole box.",
      tr: "En yakın nokta bile uzaksa kutunun tamamı uzaktır.",
    },
  },
  {
    js: "child.search(x, y, radius)",
    python: "child.search(x, y, radius)",
    csharp: "child.Search(x, y, radius)",
    means: {
      en: "The method calls itself on a child. This is recursion.",
      tr: "Metot, bir çocuk için kendini çağırır. Buna özyineleme denir.",
    },
    why: { en: "The same steps work at every depth.", tr: "Aynı adımlar her derinlikte geçerlidir." },
  },
];

export const BVH: Row[] = [
  {
    js: "{ box, items, children: [] }",
    means: { en: "An object keeps named fields together.", tr: "Nesne, adlandırılmış alanları bir arada tutar." },
    why: PARTS_OF_A_NODE,
  },
  {
    python: "class Node",
    csharp: "class Node",
    means: CLASS_OF_FIELDS,
    why: PARTS_OF_A_NODE,
  },
  {
    js: "(low - start) / delta",
    python: "(low - start) / delta",
    csharp: "(low - start) / delta",
    means: { en: "This is the t at which the ray reaches low.", tr: "Işının low değerine ulaştığı t’dir." },
    why: {
      en: "The ray is at start + t × delta; solve that for t.",
      tr: "Işının konumu start + t × delta olur; buradan t çözülür.",
    },
  },
  {
    js: "(a, b) => center(a, axis) - center(b, axis)",
    python: "lambda item: center(item, axis)",
    csharp: "b => Center(b, axis)",
    means: {
      en: "This anonymous function tells the sort what to compare.",
      tr: "Adsız bir fonksiyon, sıralamanın ölçütünü verir.",
    },
    why: { en: "Boxes that are close end up in the same half.", tr: "Birbirine yakın kutular aynı yarıya düşer." },
  },
  {
    js: "t > best.t",
    python: "t > best.t",
    csharp: "t > best.T",
    means: {
      en: "The ray enters this box only after the nearest hit so far.",
      tr: "Işın bu kutuya ancak en yakın isabetten sonra girer.",
    },
    why: {
      en: "A miss has an infinite t, so this also prunes missed boxes.",
      tr: "Işın ıskalarsa t sonsuzdur; böylece ıskalanan kutular da budanır.",
    },
  },
  {
    js: "best = cast(child, ray, best)",
    python: "best = cast(child, ray, best)",
    csharp: "best = Cast(child, ray, best)",
    means: {
      en: "The function calls itself on a child. This is recursion.",
      tr: "Fonksiyon, bir çocuk için kendini çağırır. Buna özyineleme denir.",
    },
    why: {
      en: "A hit in the first child can then prune the second.",
      tr: "Böylece ilk çocuktaki isabet ikinciyi budayabilir.",
    },
  },
];
