import { CHOOSING } from "./choosing.ts";
import { DISCUSSION, ENGINES, MISTAKES, PROJECTS, READING } from "./ending.ts";
import type { Table } from "./table.ts";

/** By the id of the chapter and of the slide that show each. */
export const TABLES: Record<string, Table> = {
  choosing: CHOOSING,
  engines: ENGINES,
  mistakes: MISTAKES,
  projects: PROJECTS,
  discussion: DISCUSSION,
  reading: READING,
};
