import Flatbush from "flatbush";
import { SpatialIndex } from "spacepart";
import { againstPeers } from "../findings.mjs";
import { items } from "../inputs.mjs";
import { checkAgreement, race, sized } from "../race.mjs";
import { QUERIES_IN_A_LOAD } from "./works.mjs";

function input(seed) {
  const { points } = items("points", sized(1e6), seed);
  const index = new SpatialIndex().loadPoints(points);
  const bytes = index.toBytes();
  index.dispose();
  const tree = new Flatbush(points.length / 2);
  for (let i = 0; i < points.length; i += 2) tree.add(points[i], points[i + 1]);
  tree.finish();
  return { points, bytes, flatbushBytes: tree.data };
}

/** The ids that `nearest(x, y)` gives at places along the diagonal. */
const askAlong = (nearest) =>
  Array.from({ length: sized(QUERIES_IN_A_LOAD) }, (_, i) => nearest(500 + 150 * i, 500 + 150 * i)).flat();

const firstAnswers = (fill) => (given) => () => {
  const index = fill(new SpatialIndex(), given);
  const ids = askAlong((x, y) => index.nearest(x, y, { k: 10 }));
  index.dispose();
  return ids;
};

function measure() {
  const contenders = {
    spacepart: firstAnswers((index, { bytes }) => index.loadBytes(bytes)),
    loadPoints: firstAnswers((index, { points }) => index.loadPoints(points)),
    flatbush:
      ({ flatbushBytes }) =>
      () => {
        const tree = Flatbush.from(flatbushBytes);
        return askAlong((x, y) => tree.neighbors(x, y, 10));
      },
  };
  const check = (ids) => {
    for (const peer of ["loadPoints", "flatbush"])
      checkAgreement(`loadBytes against ${peer}`, ids.spacepart, ids[peer]);
  };
  const times = race({ input, contenders, check });
  const label = "`loadBytes` of 1,000,000 points, and 100 queries";
  return [againstPeers(label, times, ["loadPoints"], 2.5), againstPeers(label, times, ["flatbush"])];
}

export const bytesRow = ["open", measure];
