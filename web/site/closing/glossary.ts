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
      en: "Arranging objects by place, so that a query looks only nearby.",
      tr: "Sorgu yalnızca yakına baksın diye nesneleri yerlerine göre düzenlemek.",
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
      en: "The cheap search for candidates. It must never miss a hit.",
      tr: "Adayları bulan ucuz arama. Hiçbir isabeti kaçırmamalıdır.",
    },
  },
  {
    id: "narrow-phase",
    name: { en: "Narrow phase", tr: "Dar aşama" },
    meaning: { en: "The exact test that decides on each candidate.", tr: "Her aday için kararı veren kesin test." },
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
      en: "Skipping a node, and all that is below it, after one test.",
      tr: "Tek testle bir düğümü ve altındaki her şeyi atlamak.",
    },
  },
  {
    id: "uniform-grid",
    name: { en: "Uniform grid", tr: "Düzgün ızgara" },
    stem: { en: /grid/, tr: /[Iı]zgara/ },
    meaning: {
      en: "Cells of one size, each with a list of what is in it.",
      tr: "Her biri içindekilerin listesini tutan eş boyda hücreler.",
    },
  },
  {
    id: "spatial-hash",
    name: { en: "Spatial hash", tr: "Uzaysal hash" },
    meaning: {
      en: "A grid kept in a dictionary, where empty cells cost nothing.",
      tr: "Sözlükte tutulan ızgara; boş hücreler yer kaplamaz.",
    },
  },
  {
    id: "quadtree",
    name: { en: "Quadtree", tr: "Dörtlü ağaç" },
    stem: { tr: /dörtlü ağa[çc]/ },
    meaning: {
      en: "A tree of squares, where a square that gets too full splits in four.",
      tr: "Kapasitesi aşılan karenin dörde bölündüğü ağaç.",
    },
  },
  {
    id: "octree",
    name: { en: "Octree", tr: "Sekizli ağaç" },
    stem: { tr: /sekizli ağa[çc]/ },
    meaning: {
      en: "The quadtree in 3D: a cube splits in eight.",
      tr: "Dörtlü ağacın üç boyutlusu: küp sekize bölünür.",
    },
  },
  {
    id: "aabb",
    name: { en: "Axis-aligned bounding box", tr: "Eksenlere hizalı kutu" },
    stem: { en: /AABB/, tr: /AABB/ },
    meaning: {
      en: "An AABB has a min and a max on each axis.",
      tr: "Her eksende alt ve üst sınırı olan kutu (AABB).",
    },
  },
  {
    id: "fat-aabb",
    name: { en: "Fat AABB", tr: "Şişman kutu" },
    stem: { en: /fat box/ },
    meaning: {
      en: "A box with a margin, so that a small move leaves the tree as it is.",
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
