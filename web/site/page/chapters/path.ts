import { BVH } from "./bvh.ts";
import type { Chapter, Part } from "./chapter.ts";
import { CHOICE } from "./choice.ts";
import { GRID } from "./grid.ts";
import { PROBLEM } from "./problem.ts";
import { QUADTREE } from "./quadtree.ts";
import { TOGETHER } from "./together.ts";

/** In the lecture's order. */
export const PARTS: readonly Part[] = [PROBLEM, GRID, QUADTREE, BVH, CHOICE, TOGETHER];

export const CHAPTERS: readonly Chapter[] = PARTS.flatMap(({ chapters }) => chapters);

export const chapterAt = (id: string): Chapter | undefined => CHAPTERS.find((chapter) => chapter.id === id);
