// Finds the lists in a JSON document that could be its rows.

import { feature } from "topojson-client";
import { isGeoJson } from "./geometry.ts";
import { Refusal, Unusable } from "./problems.ts";
import { isContainer, type List, SAMPLE_ROWS } from "./table.ts";
import { isTiledMap, objectLayers } from "./tiled.ts";

const DEEPEST = 6;
const MOST_LISTS = 50;
/** A list this short may be one of levels or layers, which hold the rows. */
const MOST_HOLDERS = 20;

const isFeature = (value: Record<string, unknown>): boolean => value.type === "Feature" || isGeoJson(value);
const isObject = (value: unknown): boolean => isContainer(value) && !Array.isArray(value);

const isCollection = (record: unknown): record is { features: unknown[] } =>
  isContainer(record) && record.type === "FeatureCollection" && Array.isArray(record.features);

/** A FeatureCollection among the records stands for its features. */
const unpacked = (records: unknown[]): unknown[] =>
  records.some(isCollection) ? unpacked(records.flatMap((one) => (isCollection(one) ? one.features : [one]))) : records;

/** What a whole GeoJSON text holds. Further in, a GeometryCollection is one shape. */
const membersOf = (text: unknown): unknown[] =>
  isGeoJson(text) && Array.isArray(text.geometries) ? text.geometries : unpacked([text]);

/** The lists of objects that a record holds, by key. A record may itself be one. */
function heldLists(record: unknown): [string, unknown[]][] {
  if (!isContainer(record) || isFeature(record)) return [];
  const members: [string, unknown][] = Array.isArray(record) ? [["", record]] : Object.entries(record);
  return members.filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]) && entry[1].some(isObject));
}

/** Where records hold lists, as images hold boxes, the lists of all the records are joined. */
function joinedLists({ name, records, lines }: List): List[] {
  if (records.length < 2 || !records.slice(0, SAMPLE_ROWS).some((record) => heldLists(record).length > 0)) return [];
  const joined = new Map<string, List>();
  for (const [at, record] of records.entries()) {
    for (const [key, held] of heldLists(record)) {
      const list = joined.get(key) ?? {
        name: [name, "*", key].filter(Boolean).join("."),
        records: [],
        lines: lines && [],
      };
      joined.set(key, list);
      for (const member of held) {
        list.records.push(member);
        if (lines) list.lines?.push(lines[at]);
      }
    }
  }
  return [...joined.values()];
}

function listsUnder(value: unknown, path: string[], inRecord = false): List[] {
  if (!isContainer(value) || isFeature(value) || path.length > DEEPEST) return [];
  const below = (records: boolean) =>
    Object.entries(value).flatMap(([key, member]) => listsUnder(member, [...path, key], records));
  if (!Array.isArray(value)) return below(inRecord);
  // Arrays inside a record are its own corners or outline.
  if (path.length > 0 && !value.some(inRecord ? isObject : isContainer)) return [];
  const list = { name: path.join("."), records: unpacked(value) };
  const isHolder = value.length <= MOST_HOLDERS && list.records === value;
  return [list, ...joinedLists(list), ...(isHolder ? below(true) : [])];
}

function topologyLists(topology: Parameters<typeof feature>[0]): List[] {
  const featureOf = (geometry: (typeof topology.objects)[string]) => {
    try {
      // Alone, a GeometryCollection would become a list of features instead of one.
      return feature(topology, { type: "GeometryCollection", geometries: [geometry] }).features[0];
    } catch {
      return new Unusable("damagedGeometry");
    }
  };
  return Object.entries(topology.objects).map(([name, object]) => {
    const parts = object?.type === "GeometryCollection" && Array.isArray(object.geometries) && object.geometries;
    return { name, records: (parts || [object]).map(featureOf) };
  });
}

function tiledLists(map: Record<string, unknown>): List[] {
  const layers = objectLayers(map);
  if (layers.length === 0) throw new Refusal("noObjects");
  const records = layers.flatMap((layer) => layer.records);
  return layers.length === 1 ? layers : [{ name: "", records, axes: "down", holdsAll: true }, ...layers];
}

function allLists(document: Record<string, unknown>): List[] {
  const { type, objects, features, geometries } = document;
  if (type === "Topology" && isContainer(objects)) return topologyLists(document as never);
  if (isTiledMap(document)) return tiledLists(document);
  const members = features ?? geometries;
  if (Array.isArray(members) && members.every((member) => typeof member === "object"))
    return [{ name: "", records: unpacked(members) }];
  const isRecord = !Array.isArray(document) && (isFeature(document) || !Object.values(document).some(isContainer));
  return isRecord ? [{ name: "", records: [document] }] : listsUnder(document, []);
}

const longestFirst = (lists: List[]): List[] =>
  lists.sort((a, b) => b.records.length - a.records.length).slice(0, MOST_LISTS);

export function listsIn(document: unknown): List[] {
  const lists = isContainer(document) ? allLists(document) : [];
  if (lists.length === 0) throw new Refusal("noList");
  return longestFirst(lists);
}

/** `lines` has the line that each of the texts starts on. */
export function listsInSequence(texts: unknown[], lines: number[]): List[] {
  const members = texts.map(membersOf);
  const list = { name: "", records: members.flat(), lines: members.flatMap((own, at) => own.map(() => lines[at])) };
  return longestFirst([list, ...joinedLists(list)]);
}
