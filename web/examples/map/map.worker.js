import { SpatialIndex } from "spacepart";

self.onmessage = ({ data: { xy, groups } }) => {
  const index = new SpatialIndex().loadPoints(xy, { groups });
  const bytes = index.toBytes();
  index.dispose();
  // The buffer moves to the page, and is not copied.
  self.postMessage(bytes, { transfer: [bytes.buffer] });
};
