import { choice } from "../player/index.ts";

/** For the demos that switch between a grid and brute force. */
export const method = choice(
  { en: "Method", tr: "Yöntem" },
  { grid: { en: "Grid", tr: "Izgara" }, brute: { en: "Brute force", tr: "Kaba kuvvet" } },
  { live: true },
);
