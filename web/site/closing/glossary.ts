import { h } from "../../player/ui/dom.ts";
import { LANGUAGES, type Language, type Text } from "../../player/words.ts";

export interface Term {
  /** A part of its anchor, which is kept for good. */
  id: string;
  name: Text;
  /** How it starts in a sentence, where that is not as its name does. Any ending may follow. */
  stem?: Partial<Record<Language, RegExp>>;
  meaning: Text;
}

export const TERMS: readonly Term[] = [
  {
    id: "spatial-partitioning",
    name: { en: "Spatial partitioning", tr: "Uzaysal bölümleme" },
    meaning: {
      en: "Organising objects by position, so that a query checks only those nearby.",
      tr: "Sorgunun yalnızca yakındakilere bakması için nesneleri konumlarına göre düzenlemek.",
    },
  },
  {
    id: "brute-force",
    name: { en: "Brute force", tr: "Kaba kuvvet" },
    meaning: {
      en: "Testing every object, or every pair, with no structure.",
      tr: "Hiçbir yapı kullanmadan her nesneyi ya da her çifti test etmek.",
    },
  },
  {
    id: "broad-phase",
    name: { en: "Broad phase", tr: "Geniş aşama" },
    meaning: {
      en: "A quick search for objects that might collide. It must never miss a hit.",
      tr: "Çarpışabilecek nesneleri bulan hızlı arama. Hiçbir çarpışmayı kaçırmamalıdır.",
    },
  },
  {
    id: "narrow-phase",
    name: { en: "Narrow phase", tr: "Dar aşama" },
    meaning: {
      en: "The exact test of whether a candidate really collides.",
      tr: "Bir adayın gerçekten çarpışıp çarpışmadığını belirleyen kesin test.",
    },
  },
  {
    id: "candidate",
    name: { en: "Candidate", tr: "Aday" },
    meaning: { en: "An object that the broad phase could not rule out.", tr: "Geniş aşamanın eleyemediği nesne." },
  },
  {
    id: "pruning",
    name: { en: "Pruning", tr: "Budama" },
    stem: { en: /prun/, tr: /buda/ },
    meaning: {
      en: "Skipping a node and its whole subtree after one test.",
      tr: "Tek testle bir düğümü ve altındaki her şeyi atlamak.",
    },
  },
  {
    id: "uniform-grid",
    name: { en: "Uniform grid", tr: "Düzgün ızgara" },
    stem: { en: /grid/, tr: /[Iı]zgara/ },
    meaning: {
      en: "Cells of equal size, each with a list of the objects in it.",
      tr: "Eşit boyda hücrelerden oluşan yapı. Her hücre, içindeki nesnelerin listesini tutar.",
    },
  },
  {
    id: "spatial-hash",
    name: { en: "Spatial hash", tr: "Uzaysal hash" },
    meaning: {
      en: "A grid stored in a hash table, so that empty cells use no memory.",
      tr: "Hash tablosunda tutulan ızgara. Boş hücreler bellekte yer kaplamaz.",
    },
  },
  {
    id: "quadtree",
    name: { en: "Quadtree", tr: "Dörtlü ağaç" },
    stem: { tr: /dörtlü ağa[çc]/ },
    meaning: {
      en: "A tree whose nodes are squares. A node with too many points splits in four.",
      tr: "Düğümleri kare biçiminde olan ağaç. Kapasitesi aşılan düğüm dörde bölünür.",
    },
  },
  {
    id: "octree",
    name: { en: "Octree", tr: "Sekizli ağaç" },
    stem: { tr: /sekizli ağa[çc]/ },
    meaning: {
      en: "A quadtree in 3D, in which a cube splits in eight.",
      tr: "Dörtlü ağacın üç boyutlu hâli. Her küp sekize bölünür.",
    },
  },
  {
    id: "aabb",
    name: { en: "Axis-aligned bounding box", tr: "Eksenlere hizalı kutu" },
    stem: { en: /AABB/, tr: /AABB/ },
    meaning: {
      en: "An AABB is a box given by a minimum and a maximum on each axis.",
      tr: "Her eksende alt ve üst sınırı olan kutu (AABB).",
    },
  },
  {
    id: "fat-aabb",
    name: { en: "Fat box (fat AABB)", tr: "Şişman kutu" },
    stem: { en: /fat box/ },
    meaning: {
      en: "A box with a margin, so that small moves do not change the tree.",
      tr: "Küçük hareketler ağacı değiştirmesin diye pay bırakılmış kutu.",
    },
  },
  {
    id: "bvh",
    name: { en: "Bounding volume hierarchy", tr: "Sınırlayıcı hacim hiyerarşisi" },
    stem: { en: /BVH/, tr: /BVH/ },
    meaning: {
      en: "A BVH is a tree of boxes around groups of objects.",
      tr: "Nesne gruplarını saran kutuların ağacı (BVH).",
    },
  },
  {
    id: "slab-test",
    name: { en: "Slab test", tr: "Dilim testi" },
    meaning: {
      en: "Testing a ray against a box, one axis at a time.",
      tr: "Işının kutuya çarpıp çarpmadığını eksen eksen bulmak.",
    },
  },
];

/** Each term in the reader's language, and then in the others. */
export function glossary(language: Language): HTMLElement {
  const entry = ({ id, name, meaning }: Term) => {
    const others = LANGUAGES.filter((lang) => lang !== language).map((lang) => h("span", { lang }, name[lang]));
    return h("div", { "data-term": id }, h("dt", {}, name[language], " ", ...others), h("dd", {}, meaning[language]));
  };
  return h("dl", {}, ...TERMS.map(entry));
}
