// The column names that are known, and what a name says about its column.

import type { Axes, Shape } from "./table.ts";

const setOf = (words: string): Set<string> => new Set(words.split(" "));
const hasAny = (text: string, words: Set<string>): boolean => text.split(" ").some((word) => words.has(word));

/** "min" and "x" give "minx xmin". */
const joined = (firsts: string, seconds: string): string =>
  firsts
    .split(" ")
    .flatMap((first) => seconds.split(" ").flatMap((second) => [first + second, second + first]))
    .join(" ");

const extremes = (x: string, y: string): string[] =>
  ["min minimum", "max maximum"].flatMap((end) => [joined(end, x), joined(end, y)]);

const LONGITUDE = "longitude lon lng long boylam";
const LATITUDE = "latitude lat enlem";
// The last two of each of these three are what is left of the Turkish name in a Windows code page.
const WIDTH = "width w sizex xsize genislik genilik genlk";
const HEIGHT = "height h sizey ysize yukseklik ykseklik ykseklk";
const RADIUS = "radius r yaricap yarap yariap";
const DIAMETER = "diameter diam";
const [X, Y] = ["x", "y"].map((axis) => `${axis} ${joined("pos coord", axis)}`);
const CENTER = ["x", "y"].map((axis) => joined("c center centre centroid mid merkez", axis));
const PLACE = [`${X} ${CENTER[0]}`, `${Y} ${CENTER[1]}`];
const [LEFT, TOP] = [`left ${joined("left topleft tl", "x")}`, `top ${joined("top topleft tl", "y")}`];
const [RIGHT, BOTTOM] = [
  `right ${joined("right bottomright br", "x")}`,
  `bottom ${joined("bottom bottomright br", "y")}`,
];
const BBOX = ["bbox0", "bbox1", "bbox2", "bbox3"];

const TERMS_BY_ROLE: [Shape, Axes, string[]][] = [
  ["min-max", "down", extremes("x", "y")],
  ["min-max", "degrees", extremes(LONGITUDE, LATITUDE)],
  ["min-max", "up", ["west", "south", "east", "north"]],
  ["corners", "down", [LEFT, TOP, RIGHT, BOTTOM]],
  ["corners", "down", ["x0", "y0", "x1", "y1"]],
  ["corners", "down", ["x1", "y1", "x2", "y2"]],
  // ImageJ's bounding rectangle, beside which X and Y are the centroid.
  ["corner-size", "down", ["bx", "by", WIDTH, HEIGHT]],
  ["corner-size", "down", [`${X} ${LEFT} minx xmin x0 x1`, `${Y} ${TOP} miny ymin y0 y1`, WIDTH, HEIGHT]],
  ["center-size", "down", [...CENTER, WIDTH, HEIGHT]],
  ["corner-size", "down", [...BBOX, "imageid categoryid"]],
  ["center-radius", "down", [...PLACE, RADIUS]],
  ["center-diameter", "down", [...PLACE, DIAMETER]],
  ["corner-size", "up", ["easting", "northing", WIDTH, HEIGHT]],
  ["center-radius", "up", ["easting", "northing", RADIUS]],
  // A size beside degrees is usually in metres, so these are never boxes or circles by default.
  ["points", "degrees", [LONGITUDE, LATITUDE]],
  ["points", "down", PLACE],
  ["points", "up", ["easting", "northing"]],
  // These two only ever compete with a reading above, and so lead to a question.
  ["corners", "down", [X, Y, `x1 x2 maxx xmax ${RIGHT}`, `y1 y2 maxy ymax ${BOTTOM}`]],
  ["corners", "down", ["x1", "y1", "x3", "y3"]],
];

/** The terms for each role, the most telling set first. A term beyond the roles tells the format: COCO's bbox is x, y, width, height. */
export const NAMINGS = TERMS_BY_ROLE.map(([shape, axes, roles]) => ({
  shape,
  axes,
  roles: roles.map(setOf),
}));

/** Columns that would change an item's outline. If one is not used, the user is told. */
export const SHAPING = setOf(
  [WIDTH, HEIGHT, RADIUS, DIAMETER, "size rad rx ry boyut cap angle rotation z", ...BBOX].join(" "),
);

const TERMS = new Set([...SHAPING, ...NAMINGS.flatMap(({ roles }) => roles.flatMap((terms) => [...terms]))]);
const MOST_WORDS_IN_TERM = 3;
const FILLER = setOf("pos position coord coordinate coordinates px pixel pixels");
const OTHER_QUANTITY = setOf("err error std sigma vel velocity speed acceleration scale stroke border font");
/** As in imagewidth and boxw, where nothing separates the words. */
const GLUED_QUALIFIER = /^(image|img|b?box)(?=(width|height|[whxy])$)/;
/** In JSON, these arrays hold an x and a y. */
const VECTOR = /\b(cent(?:er|re)|pos(?:ition)?|size|min|max)\.([01])$/i;

/** "pickup_lat (°)" has the term lat, the qualifier pickup and the unit °. */
export interface Name {
  column: number;
  term: string;
  qualifier: string;
  unit: string;
}

function wordsOf(text: string): string[] {
  return text
    .replace(VECTOR, (_, vector, at) => `${vector} ${"xy"[at]}`)
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .replaceAll("ı", "i")
    .replace(GLUED_QUALIFIER, "$1 ")
    .split(/[^\p{L}\d]+/u)
    .filter((word) => word && !FILLER.has(word));
}

/** The longest term wins, so center_x is no x. */
function namesOf(words: string[], column: number, unit: string): Name[] {
  for (let length = Math.min(words.length, MOST_WORDS_IN_TERM); length > 0; length--) {
    const found = words.slice(length - 1).flatMap((_, at) => {
      const term = words.slice(at, at + length).join("");
      return TERMS.has(term) ? { column, term, qualifier: words.toSpliced(at, length).join(" "), unit } : [];
    });
    if (found.length > 0) return found.filter(({ qualifier }) => !hasAny(qualifier, OTHER_QUANTITY));
  }
  return [];
}

/** The known names in a header. A column may have several, as left_eye_x has. */
export function knownNames(header: unknown[]): Name[] {
  const parsed = header.map((cell) => {
    const [text, unit = ""] = (typeof cell === "string" ? cell.slice(0, 100) : "").split(/(?<=\S.*)[([]|[)\]]/);
    return { words: wordsOf(text), unit: unit.trim().toLowerCase() };
  });
  const whole = new Set(parsed.map(({ words }) => words.join(" ")));
  // Beside g it is red, and beside theta a distance.
  const isOtherR = ({ term, qualifier }: Name) =>
    term === "r" && ["g", "theta", "phi"].some((sibling) => whole.has(`${qualifier} ${sibling}`.trim()));
  return parsed.flatMap(({ words, unit }, column) => namesOf(words, column, unit)).filter((name) => !isOtherR(name));
}

const ITEMS = setOf("size box bbox bounds rect rectangle circle ball obj object").add("bounding box");
const IMAGES = setOf("image img picture photo frame canvas screen page");
const IMAGE_COLUMNS = setOf(`image img frame file ${joined("image img frame file", "id name path file")}`);

/** Whether a size is the item's own, as box_width is. */
export const describesItem = ({ qualifier }: Name): boolean => ITEMS.has(qualifier);
/** Whether a size is that of what the items lie on, as image_width is. */
export const describesImage = ({ qualifier }: Name): boolean => hasAny(qualifier, IMAGES);
/** Whether a column says which image a row belongs to. */
export const namesImage = (name: string): boolean => IMAGE_COLUMNS.has(wordsOf(name).join(""));
