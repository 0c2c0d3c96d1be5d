import { SpatialIndex } from "spacepart";
import { againstPeers } from "../findings.mjs";
import { items } from "../inputs.mjs";
import { checkAgreement, race, sized } from "../race.mjs";

function input(seed) {
  const { points } = items("points", sized(1e6), seed);
  const index = new SpatialIndex().loadPoints(points);
  const bytes = index.toBytes();
  index.dispose();
  return { points, bytes };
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
  };
  const times = race({ input, contenders, check: (ids) => checkAgreement("loadBytes", ids.spacepart, ids.loadPoints) });
  return [againstPeers("`loadBytes` of 1,000,000 points, and a first query", times, ["loadPoints"], 2.5)];
}

export const bytesRow = ["open", measure];
