import { h } from "../../player/ui/dom.ts";
import type { Language, Text } from "../../player/words.ts";

const TERMS: [term: Text, meaning: Text][] = [
  [
    { en: "Spatial partitioning", tr: "Uzaysal bölümleme" },
    {
      en: "Arranging objects by place, so that a query looks only nearby.",
      tr: "Sorgu yalnızca yakına baksın diye nesneleri yerlerine göre düzenlemek.",
    },
  ],
  [
    { en: "Broad phase", tr: "Geniş aşama" },
    {
      en: "The cheap search for candidates. It must never miss a hit.",
      tr: "Adayları bulan ucuz arama. Hiçbir isabeti kaçırmamalıdır.",
    },
  ],
  [
    { en: "Candidate", tr: "Aday" },
    { en: "An object that the broad phase could not rule out.", tr: "Geniş aşamanın eleyemediği nesne." },
  ],
  [
    { en: "Narrow phase", tr: "Dar aşama" },
    { en: "The exact test that decides on each candidate.", tr: "Her aday için kararı veren kesin test." },
  ],
  [
    { en: "Uniform grid", tr: "Düzgün ızgara" },
    {
      en: "Cells of one size, each with a list of what is in it.",
      tr: "Her biri içindekilerin listesini tutan eş boyda hücreler.",
    },
  ],
  [
    { en: "Spatial hash", tr: "Uzaysal hash" },
    {
      en: "A grid kept in a dictionary, where empty cells cost nothing.",
      tr: "Sözlükte tutulan ızgara; boş hücreler yer kaplamaz.",
    },
  ],
  [
    { en: "Quadtree", tr: "Dörtlü ağaç" },
    {
      en: "A tree of squares, where a square that gets too full splits in four.",
      tr: "Kapasitesi aşılan karenin dörde bölündüğü ağaç.",
    },
  ],
  [
    { en: "Octree", tr: "Sekizli ağaç" },
    { en: "The quadtree in 3D: a cube splits in eight.", tr: "Dörtlü ağacın üç boyutlusu: küp sekize bölünür." },
  ],
  [
    { en: "AABB", tr: "AABB" },
    {
      en: "An axis-aligned bounding box: a min and a max on each axis.",
      tr: "Eksenlere hizalı sınırlayıcı kutu: her eksende bir min, bir max.",
    },
  ],
  [
    { en: "BVH", tr: "BVH" },
    {
      en: "A bounding volume hierarchy: boxes round groups of boxes.",
      tr: "Sınırlayıcı hacim hiyerarşisi: kutu gruplarını saran kutular.",
    },
  ],
  [
    { en: "Fat AABB", tr: "Şişman kutu" },
    {
      en: "A box with a margin, so that a small move leaves the tree as it is.",
      tr: "Küçük hareketler ağacı değiştirmesin diye pay bırakılmış kutu.",
    },
  ],
  [
    { en: "Pruning", tr: "Budama" },
    {
      en: "Skipping a node, and all that is below it, after one test.",
      tr: "Tek testle bir düğümü ve altındaki her şeyi atlamak.",
    },
  ],
];

export const glossary = (language: Language): HTMLElement =>
  h(
    "dl",
    {},
    ...TERMS.map(([term, meaning]) => h("div", {}, h("dt", {}, term[language]), h("dd", {}, meaning[language]))),
  );
