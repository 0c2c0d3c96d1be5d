// Which findings the README and the performance page show. A row's first finding has the row's name, and its second name#2.

/** The README's table and the chart. Each line spans all the findings that its pattern matches. */
export const HEADLINES = [
  ["load a crowd, then search it", /^near\/search\//],
  ["load a crowd, then find nearest items", /^near\/nearest\//],
  ["find all touching pairs in a crowd", /^crowd\/[^#]*$/],
  ["find which bullets touch enemies", /^bullets$/],
  ["find all touching pairs of sparse boxes", /^frame\/[^#]*$/],
  ["the same, with evenly spread boxes", /^frame\/.*#2$/],
  ["load a million items", /^load\//],
  ["search 100,000 items with a box", /^search\//],
  ["find the nearest item, or the nearest 10", /^nearest\//],
  ["cast rays among sparse boxes", /^rays\//],
  ["move an item, then search", /^movers$/],
  ["load shapes, then cast rays", /^near\/ray\//],
  ["move a box a short way on a tile map", /^geometry\/TileMap.moveBox\/step$/],
  ["find the nearest item, if a filter rejects 99.9%", /^uses\/nearest\/filter$/],
  ["open a saved index", /^open#2$/],
];

/** The page's table. */
export const COMPARISONS = [
  ["load 5,000 circles, then run 2,500 searches that find 18 each", "near/search/circles/5k"],
  ["the same in Chromium", "chromium/near/search/circles/5k"],
  ["load 5,000 circles, then run 2,500 `nearest` queries", "near/nearest/circles/5k"],
  ["load 5,000 circles, then cast 2,500 rays", "near/ray/circles/5k"],
  ["load 200,000 points, then find the 8 nearest to each", "near/each"],
  ["load 10,000 circles, then search once", "near/once"],
  ["create, load 100 boxes, search, dispose", "small/create"],
  ["frame: 100 circles, 6 neighbours each", "small/pairs/100"],
  ["frame: 1,500 circles, 6 neighbours each", "crowd/circles/1.5k/6"],
  ["the same in Chromium", "chromium/crowd/circles/1.5k/6"],
  ["frame: 100,000 circles, 30 neighbours each", "crowd/circles/100k/30"],
  ["frame: 10,000 boids, by `maxDistance`", "boids/30"],
  ["frame: 2,000 bullets, 5,000 enemies", "bullets"],
  ["frame: 10,000 crowded boxes", "crowd/boxes/10k/6#2"],
  ["frame: 100,000 sparse boxes", "frame/uniform/100k#2"],
  ["frame: 100,000 boxes of mixed sizes", "frame/mixed/100k"],
  ["load 1,000,000 boxes", "load/uniform"],
  ["load 42,049 US zip codes", "zip/load"],
  ["10,000 box searches that find 10 each", "search/uniform/10"],
  ["the same, with a `filter` that keeps half", "uses/search/filter/10"],
  ["10,000 circle searches among the zip codes", "zip/within"],
  ["10,000 `nearest` queries with k = 10", "nearest/uniform/10"],
  ["500 `nearest` queries with k = 1,000", "uses/nearest/1000"],
  ["1,000 `nearest` queries, with a `mask` that keeps 1 item in 1,000", "uses/nearest/mask"],
  ["the same, with a `filter` instead", "uses/nearest/filter"],
  ["10,000 rays", "rays/100k"],
  ["10,000 items move and search, 5 times", "movers"],
  ["place 50,000 labels", "uses/labels"],
  ["open 1,000,000 saved points", "open#2"],
  ["`poissonDisc`, per point", "poisson"],
];

export const PEER_NAMES = {
  flatbush: "Flatbush",
  kdbush: "KDBush",
  rbush: "RBush",
  rapier: "Rapier",
  plain: "plain JavaScript",
};
