// Finds the coordinates among a table's columns: by name if it can, and otherwise by what they hold.

import { isGeometry } from "./geometry.ts";
import { describesImage, describesItem, knownNames, NAMINGS, type Name, namesImage, SHAPING } from "./names.ts";
import { isNumeric, roughValue } from "./numbers.ts";
import type { Question } from "./problems.ts";
import { type Finding, isBlank, type Layout, ROLES, type Row, type Table } from "./table.ts";

const GEOMETRY = /^(wk[tb]|(wkb_|the_)?geom(etry)?)$/i;
const MOST_CANDIDATES = 20;

/** One way to read the names: the columns that could play each role, and the likeliest of them. */
interface Match {
  layout: Layout;
  chosen: Name[];
  candidates: Name[][];
}

/** How badly a name goes with the first role's: 0 if both describe the same thing. */
function misfit(name: Name, first: Name): number {
  if (name.qualifier === first.qualifier) return name.unit && first.unit && name.unit !== first.unit ? 1 : 0;
  return describesImage(name) ? Infinity : describesItem(name) ? 0 : 1;
}

/** Among equals it takes the nearest column after the first role's, as in width, height, x, y, w, h. */
function companionsOf(first: Name, candidates: Name[][]): Name[] | undefined {
  const chosen = [first];
  const isBefore = ({ column }: Name) => Number(column < first.column);
  for (const names of candidates.slice(1)) {
    const [best] = names
      .filter((name) => misfit(name, first) < Infinity && chosen.every(({ column }) => column !== name.column))
      .sort((a, b) => misfit(a, first) - misfit(b, first) || isBefore(a) - isBefore(b));
    if (!best) return undefined;
    chosen.push(best);
  }
  return chosen;
}

/** Every naming whose roles can all be filled, the likeliest first. */
function matchesOf(names: Name[]): Match[] {
  // Names that fit come first, then names that are all qualified alike, then bare ones.
  const oddness = (chosen: Name[]) =>
    chosen.reduce(
      (sum, name) => sum + 100 * misfit(name, chosen[0]) + 10 * Number(name.qualifier !== chosen[0].qualifier),
      Number(chosen[0].qualifier !== ""),
    );
  return NAMINGS.flatMap(({ shape, axes, roles }) => {
    const all = roles.map((terms) => names.filter(({ term }) => terms.has(term)).slice(0, MOST_CANDIDATES));
    if (all.some((found) => found.length === 0)) return [];
    const candidates = all.slice(0, ROLES[shape].length);
    const [chosen] = candidates[0]
      .map((first) => companionsOf(first, candidates))
      .filter((found) => found !== undefined)
      .sort((a, b) => oddness(a) - oddness(b));
    return chosen ? { layout: { shape, axes, columns: chosen.map(({ column }) => column) }, chosen, candidates } : [];
  });
}

export const layoutByName = (header: Row): Layout | undefined => matchesOf(knownNames(header))[0]?.layout;

function questionAbout([{ layout, chosen, candidates }, ...others]: Match[], header: string[]): Question | undefined {
  const { shape, columns } = layout;
  const isUnused = (column: number) => !columns.includes(column);
  for (const [role, names] of candidates.entries()) {
    const rival = names.find(({ column }) => isUnused(column));
    if (rival) return { kind: "twoColumns", these: [columns[role]], those: [rival.column] };
  }
  // A width and height add nothing to two corners: they repeat them, or they are an image's.
  const hasCorners = shape === "min-max" || shape === "corners";
  const rival = others.find(({ layout: other }) =>
    other.columns.slice(0, hasCorners && other.shape.endsWith("size") ? 2 : undefined).some(isUnused),
  );
  if (rival) return { kind: "twoReadings", these: columns, those: rival.layout.columns };
  // In filename, width, height, x, y the size is the image's.
  const image = header.findIndex(namesImage);
  const followsImage = ({ term, qualifier, column }: Name) =>
    SHAPING.has(term) && !qualifier && image >= 0 && image < column && column < columns[0];
  const odd = chosen.filter((name) => misfit(name, chosen[0]) > 0 || followsImage(name)).map(({ column }) => column);
  return odd.length > 0
    ? { kind: "misfit", these: odd, those: columns.filter((one) => !odd.includes(one)) }
    : undefined;
}

const holdsNumbers = (sample: Row[], column: number): boolean => sample.some((row) => isNumeric(row[column]));

function findByNames(header: string[], sample: Row[]): Finding | undefined {
  // Such as long_name, which is no longitude.
  const isText = ({ qualifier, column }: Name) => qualifier !== "" && !holdsNumbers(sample, column);
  const names = knownNames(header);
  const matches = [names.filter((name) => !isText(name)), names].map(matchesOf).find((found) => found.length > 0);
  return matches && { layout: matches[0].layout, guessed: false, question: questionAbout(matches, header) };
}

function findByNumbers(names: string[], sample: Row[]): Finding | undefined {
  const valuesIn = (column: number) =>
    sample.map((row) => roughValue(row[column])).filter((value) => !Number.isNaN(value));
  const filledIn = (column: number) => sample.filter((row) => !isBlank(row[column])).length;
  const numeric = [...names.keys()].filter((column) => 2 * valuesIn(column).length >= Math.max(1, filledIn(column)));
  if (numeric.length < 2) return undefined;

  const bbox = numeric.filter((column) => /(box|bounds)\.[0-3]$/i.test(names[column]));
  const fractional = numeric.filter((column) => !valuesIn(column).every(Number.isInteger));
  const countsUp = valuesIn(numeric[0]).every((id, at, ids) => Number.isInteger(id) && (at === 0 || id > ids[at - 1]));
  const columns = bbox.length === 4 ? bbox : numeric.slice(numeric.length % 2 === 1 && countsUp ? 1 : 0);
  const isOrdered = (row: Row) =>
    [0, 1].every((axis) => !(roughValue(row[columns[axis]]) > roughValue(row[columns[axis + 2]])));

  const pair = (fractional.length >= 2 ? fractional : columns).slice(0, 2);
  let layout: Layout = { shape: "points", axes: "down", columns: pair };
  if (columns.length === 4 && sample.every(isOrdered)) layout = { shape: "min-max", axes: "down", columns };
  else if (columns === bbox) layout = { shape: "corner-size", axes: "down", columns };
  const hasOthers = names.filter((name, column) => name || filledIn(column) > 0).length > 2;
  return { layout, guessed: true, question: hasOthers ? { kind: "unnamed" } : undefined };
}

export function findColumns({ names, sample, axes = "up" }: Table): Finding | undefined {
  const geometryIn = ([column, ...those]: number[]): Finding | undefined =>
    column === undefined
      ? undefined
      : {
          layout: { shape: "geometry", axes, columns: [column] },
          guessed: false,
          question: those.length > 0 ? { kind: "twoColumns", these: [column], those } : undefined,
        };
  const all = [...names.keys()];
  const named = all.filter((column) => GEOMETRY.test(names[column]));
  return (
    geometryIn(all.filter((column) => sample.some((row) => isGeometry(row[column])))) ??
    findByNames(names, sample) ??
    geometryIn(named.filter((column) => sample.every((row) => isBlank(row[column])))) ??
    findByNumbers(names, sample) ??
    // Its rows will say why they cannot be read.
    geometryIn(named)
  );
}

/** The columns that give a size, a rotation or a depth which the layout leaves out. */
export function shapingLeftOut({ names, sample }: Table, { columns }: Layout): number[] {
  const shaping = knownNames(names).flatMap(({ term, column }) => (SHAPING.has(term) ? column : []));
  return [...new Set(shaping)].filter((column) => !columns.includes(column) && holdsNumbers(sample, column));
}

/** The column that names each row's image, if the rows are of several. */
export function imageColumn({ names, sample }: Table): number | undefined {
  const column = names.findIndex(namesImage);
  return new Set(sample.map((row) => row[column])).size > 1 ? column : undefined;
}
