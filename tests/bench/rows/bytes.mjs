import Flatbush from "flatbush";
import { SpatialIndex } from "spacepart";
import { againstPeers } from "../findings.mjs";
import { items } from "../inputs.mjs";
import { checkAgreement, race, sized } from "../race.mjs";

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

const firstAnswer = (fill) => (given) => () => {
  const index = fill(new SpatialIndex(), given);
  const ids = index.nearest(500, 500, { k: 10 });
  index.dispose();
  return ids;
};

function measure() {
  const contenders = {
    spacepart: firstAnswer((index, { bytes }) => index.loadBytes(bytes)),
    loadPoints: firstAnswer((index, { points }) => index.loadPoints(points)),
    flatbush:
      ({ flatbushBytes }) =>
      () =>
        Flatbush.from(flatbushBytes).neighbors(500, 500, 10),
  };
  const check = (ids) => {
    for (const peer of ["loadPoints", "flatbush"])
      checkAgreement(`loadBytes against ${peer}`, ids.spacepart, ids[peer]);
  };
  const times = race({ input, contenders, check });
  const label = "`loadBytes` of 1,000,000 points, and a first query";
  return [againstPeers(label, times, ["loadPoints"], 2.5), againstPeers(label, times, ["flatbush"])];
}

export const bytesRow = ["open", measure];
