// The exercises on offer, and those that a lecturer pastes in.

import { DEMOS } from "../../demos/list.ts";
import { type Attributes, attributesOf, shortened } from "../../player/state/config.ts";
import { type Language, say, type Text } from "../../player/words.ts";
import { WORDS } from "./words.ts";

export interface Exercise {
  title: Text;
  /** Of its tag. */
  attributes: Attributes;
}

const WITH_SHEETS = DEMOS.filter(({ controls }) => "sheet" in controls);

const TITLES = {
  cells: { en: "Grid: a circle query", tr: "Izgara: daire sorgusu" },
  "hash-build": { en: "Spatial hash: insertion", tr: "Uzaysal hash: ekleme" },
  "hash-query": { en: "Spatial hash: a circle query", tr: "Uzaysal hash: daire sorgusu" },
  "quadtree-build": { en: "Quadtree: insertion", tr: "Dörtlü ağaç: ekleme" },
  "quadtree-query": { en: "Quadtree: a circle query", tr: "Dörtlü ağaç: daire sorgusu" },
  "bvh-build": { en: "BVH: building the tree", tr: "BVH: ağacı kurma" },
  slab: { en: "Slab test: a ray and a box", tr: "Dilim testi: ışın ve kutu" },
  "bvh-query": { en: "BVH: casting a ray", tr: "BVH: ışın sorgusu" },
} satisfies Record<string, Text>;

/** Each is named after its demo and phase. Its place in the list is a part of its seed, so a new one goes last. */
export const EXERCISES = Object.entries(TITLES).map(([name, title]): Exercise & { name: string } => {
  const [demo, phase] = name.split("-");
  const brief = WITH_SHEETS.some((one) => one.name === demo && "brief" in one.controls) && { brief: "" };
  return { name, title, attributes: { name: demo, scene: "own", ...(phase && { phase }), ...brief } };
});

/** A tag may run over several lines, and a name in it may hold any character. */
const ENTRY = /<(?:"[^"]*"|'[^']*'|[^>"'])*>|\S+/g;

/** A parsed document is inert: it runs nothing and loads nothing. */
function attributesIn(entry: string): Attributes {
  const tag = new DOMParser().parseFromString(entry, "text/html").querySelector("spacepart-demo, iframe");
  if (tag?.localName === "spacepart-demo")
    return Object.fromEntries([...tag.attributes].map(({ name, value }) => [name, value]));
  const query = /\?([^#]*)/.exec(tag?.getAttribute("src") ?? entry)?.[1];
  const { demo = "", ...others } = Object.fromEntries(new URLSearchParams(query));
  return { ...others, name: demo };
}

/** From the tags, iframes and links that Export gives. Only a demo's own attributes are kept, and never `onclick`. */
export function pastedExercises(text: string, language: Language): { exercises: Exercise[]; problems: string[] } {
  const [exercises, problems]: [Exercise[], string[]] = [[], []];
  for (const entry of text.match(ENTRY)?.filter((one) => !one.startsWith("</")) ?? []) {
    const given = attributesIn(entry);
    const demo = WITH_SHEETS.find(({ name }) => name === given.name?.trim().toLowerCase());
    if (!demo) {
      const valid = WITH_SHEETS.map(({ name }) => name).join(", ");
      problems.push(say(language, WORDS.notAnExample, { entry: shortened(entry), valid }));
      continue;
    }
    const kept = Object.entries(given).filter(([name]) => attributesOf(demo).includes(name));
    exercises.push({ title: demo.title, attributes: { name: demo.name, ...Object.fromEntries(kept) } });
  }
  return { exercises, problems };
}
