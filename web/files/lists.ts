// Finds the lists in a JSON document that could be its rows.

import { feature } from "topojson-client";
import { isGeoJson } from "./geometry.ts";
import { Refusal, Unusable } from "./problems.ts";
import { isContainer, type List } from "./table.ts";
import { isTiledMap, objectLayers } from "./tiled.ts";

const DEEPEST = 6;
const MOST_LISTS = 50;
/** A list this short may be one of levels or layers, which hold the rows. */
const MOST_HOLDERS = 20;

const isFeature = (value: Record<string, unknown>): boolean => value.type === "Feature" || isGeoJson(value);
const isObject = (value: unknown): boolean => isContainer(value) && !Array.isArray(value);

function listsUnder(value: unknown, path: string[], inRecord = false): List[] {
  if (!isContainer(value) || isFeature(value) || path.length > DEEPEST) return [];
  const below = (records: boolean) =>
    Object.entries(value).flatMap(([key, member]) => listsUnder(member, [...path, key], records));
  if (!Array.isArray(value)) return below(inRecord);
  // Arrays inside a record are its own corners or outline.
  if (path.length > 0 && !value.some(inRecord ? isObject : isContainer)) return [];
  return [{ name: path.join("."), records: value }, ...(value.length <= MOST_HOLDERS ? below(true) : [])];
}

function topologyLists(topology: Parameters<typeof feature>[0]): List[] {
  const featureOf = (geometry: Parameters<typeof feature>[1]) => {
    try {
      return feature(topology, geometry);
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
    return [{ name: "", records: members }];
  const isRecord = !Array.isArray(document) && (isFeature(document) || !Object.values(document).some(isContainer));
  return isRecord ? [{ name: "", records: [document] }] : listsUnder(document, []);
}

/** The longest first. */
export function listsIn(document: unknown): List[] {
  const lists = isContainer(document) ? allLists(document) : [];
  if (lists.length === 0) throw new Refusal("noList");
  return lists.sort((a, b) => b.records.length - a.records.length).slice(0, MOST_LISTS);
}
