import type { Text } from "../../player/index.ts";

export const PUSH_WORDS = {
  depthX: { en: "depth on x", tr: "x’te derinlik" },
  depthY: { en: "depth on y", tr: "y’de derinlik" },
  push: { en: "push", tr: "itme" },
  apart: {
    en: "The boxes do not overlap: on at least one axis, one ends before the other starts.",
    tr: "Kutular çakışmıyor: en az bir eksende biri, öteki başlamadan bitiyor.",
  },
  touching: {
    en: "One box ends just where the other starts. Touching is not overlapping, so there is no push, and a box can rest on a floor.",
    tr: "Kutulardan biri tam ötekinin başladığı yerde bitiyor. Değmek çakışmak değildir; bu yüzden itme olmaz ve bir kutu zeminde durabilir.",
  },
  question: { en: "Do these boxes need a push?", tr: "Bu kutuları itmek gerekir mi?" },
  overlap: {
    en: "The boxes overlap on both axes. Which way out is the shortest?",
    tr: "Kutular iki eksende de çakışıyor. En kısa çıkış hangi yönde?",
  },
  depth: {
    en: "Along {axis}, A must move by {depth} to get out: from its own edge to B’s.",
    tr: "A’nın {axis} ekseninde çıkması için {depth} birim gitmesi gerekir: kendi kenarından B’nin kenarına kadar.",
  },
  least: {
    en: "The way out is {x} along x and {y} along y, so the push is along {axis}.",
    tr: "Çıkış yolu x’te {x}, y’de {y}; bu yüzden itme {axis} ekseninde olur.",
  },
  tie: {
    en: "The way out is {depth} along either axis, and a tie goes to y.",
    tr: "Çıkış yolu iki eksende de {depth}; eşitlikte y seçilir.",
  },
  thin: {
    en: "The overlap is just {thin} across on {other}, but the way out there is {otherDepth}. So the push is along {axis}.",
    tr: "Çakışma {other} ekseninde yalnızca {thin} birim, ama o eksende çıkış yolu {otherDepth}. Bu yüzden itme {axis} ekseninde olur.",
  },
  forced: {
    en: "The push is forced along {axis}, and here no way out is shorter.",
    tr: "İtme {axis} eksenine zorlanıyor; burada daha kısa bir çıkış da yok.",
  },
  forcedFar: {
    en: "The push is forced along {axis}, so it takes {depth} where {otherDepth} along {other} would do.",
    tr: "İtme {axis} eksenine zorlanıyor: {other} ekseninde {otherDepth} birim yetecekken {depth} birim gerekiyor.",
  },
  aMoves: { en: "A moves by {a} and B stays.", tr: "A {a} birim gider, B yerinde kalır." },
  bMoves: { en: "B moves by {b} and A stays.", tr: "B {b} birim gider, A yerinde kalır." },
  bothMove: { en: "A moves by {a} and B by {b}.", tr: "A {a}, B {b} birim gider." },
} satisfies Record<string, Text>;

export const PLATFORMER_WORDS = {
  covered: { en: "{|tile|tiles} covered", tr: "kaplanan karo" },
  reach: { en: "within reach", tr: "menzildeki" },
  all: { en: "in the map", tr: "haritada" },
  hits: { en: "hit", tr: "çarpılan" },
  steps: { en: "{|step|steps} of 1/60 s", tr: "adım (1/60 sn)" },
  worldX: { en: "x in the world", tr: "dünyadaki x" },
  screenX: { en: "x on the screen", tr: "ekrandaki x" },
  summary: {
    en: "Dividing by the tile size gives the columns and rows that a step’s move can reach, and no other tile is tested. Collision is in world space: the camera only draws.",
    tr: "Karo boyuna bölmek, bir adımlık menzildeki sütun ve satırları verir; başka hiçbir karo test edilmez. Çarpışma dünya uzayında olur; kamera yalnızca çizer.",
  },
  question: {
    en: "The map has {tiles} tiles. How many can matter to one step?",
    tr: "Haritada {tiles} karo var. Bir adımda kaçına bakmak gerekir?",
  },
} satisfies Record<string, Text>;

export const TUNNEL_WORDS = {
  off: { en: "with the sweep off", tr: "süpürme kapalıyken" },
  on: { en: "with the sweep on", tr: "süpürme açıkken" },
  flying: { en: "flying", tr: "yolda" },
  stopped: { en: "stopped", tr: "durdu" },
  through: { en: "went through", tr: "delip geçti" },
  question: {
    en: "The bullet is {bullet} wide, the wall {wall}, and each step is {speed} long. Will a test at the end of each step notice the wall?",
    tr: "Mermi {bullet}, duvar {wall} genişliğinde; her adım {speed} birim. Yalnızca adımların sonunda yapılan test duvarı fark eder mi?",
  },
  clear: {
    en: "Step {step}: neither the bullet’s new place nor its path meets the wall.",
    tr: "{step}. adım: merminin ne yeni yeri ne de yolu duvara değiyor.",
  },
  touching: {
    en: "Step {step} ends with the bullet just touching the wall. Touching is not overlapping, so neither test stops it yet.",
    tr: "{step}. adımın sonunda mermi duvara tam değiyor. Değmek çakışmak değildir; iki test de onu henüz durdurmaz.",
  },
  tunnelled: {
    en: "Step {step} takes the bullet from one side of the wall to the other, so no overlap is ever seen. The sweep tests the whole path, and stops it at t = {t} of that step.",
    tr: "{step}. adım mermiyi duvarın bir yanından ötekine geçiriyor; çakışma hiç görülmüyor. Süpürme ise bütün yolu test eder ve onu bu adımda, t = {t} anında durdurur.",
  },
  caught: {
    en: "Step {step} ends in the wall, as one must: a step of {speed} is under {safe}, the widths of bullet and wall together. So a slow bullet needs no sweep to be noticed.",
    tr: "{step}. adım duvarın içinde bitiyor. Bu kaçınılmaz: {speed} birimlik adım, mermiyle duvarın toplam genişliğinden ({safe}) kısa. Yavaş mermi süpürmesiz de fark edilir.",
  },
  lucky: {
    en: "Step {step} ends in the wall, but only by luck: that is certain just for steps under {safe}, the widths of bullet and wall together. The sweep is right at any speed.",
    tr: "{step}. adım duvarın içinde bitiyor, ama şans eseri: bu yalnızca adım, mermiyle duvarın toplam genişliğinden ({safe}) kısaysa kesindir. Süpürme her hızda doğrudur.",
  },
} satisfies Record<string, Text>;

export const CHAIN_WORDS = {
  atFirst: { en: "{|overlap|overlaps} at first", tr: "baştaki çakışma" },
  left: { en: "left", tr: "kalan" },
  passes: { en: "{|pass|passes}", tr: "tur" },
  start: { en: "start", tr: "başta" },
  pass: { en: "pass {passes}", tr: "{passes}. tur" },
  question: {
    en: "Parting one pair pushes a crate into the next. How many passes will clear the {first|overlap|overlaps}?",
    tr: "Bir çifti ayırmak, sandığı yanındakine iter. {first} çakışmayı gidermek kaç tur sürer?",
  },
  going: {
    en: "After pass {passes}, {left|overlap is|overlaps are} left: a push has moved a crate into its neighbour. So go round again.",
    tr: "{passes}. turdan sonra {left} çakışma kaldı: bir itme, sandığı komşusunun içine soktu. Bir tur daha gerekiyor.",
  },
  settled: {
    en: "Parting one pair pushes a crate into the next, so the pushes are repeated. After {passes|pass|passes}, nothing overlaps.",
    tr: "Bir çifti ayırmak sandığı yanındakine iter; bu yüzden itmeler yinelenir. {passes} turun sonunda hiç çakışma kalmadı.",
  },
  capped: {
    en: "The cap of {passes|pass|passes} is reached with {left|overlap|overlaps} left. The crates do have room: {needed} passes would part them all.",
    tr: "{passes} turluk sınıra gelindi; {left} çakışma kaldı. Oysa sandıkların yeri var: {needed} tur hepsini ayırırdı.",
  },
  noRoom: {
    en: "The crates are {width} wide in all, and the walls leave {room}. They would be pushed to and fro for ever, so the cap of {passes|pass|passes} ends it with {left|overlap|overlaps} left.",
    tr: "Sandıkların toplam eni {width}, duvarların arası {room}. Sonsuza dek ileri geri itilirlerdi; {passes} turluk sınır bunu bitirir ve {left} çakışma kalır.",
  },
} satisfies Record<string, Text>;

export const SPRITE_WORDS = {
  width: { en: "box width", tr: "kutunun eni" },
  height: { en: "box height", tr: "kutunun boyu" },
  area: { en: "the unturned area", tr: "dönmemiş alanın katı" },
  angle: { en: "angle", tr: "açı" },
  summary: {
    en: "The sprite is {width} × {height}, but its box must stay upright. Turned by θ, it needs a width of w·|cos\u00a0θ| + h·|sin\u00a0θ| and a height of w·|sin\u00a0θ| + h·|cos\u00a0θ|.",
    tr: "Görsel {width} × {height} boyutunda, ama kutusu dik kalmak zorunda. θ kadar dönünce kutunun eni w·|cos\u00a0θ| + h·|sin\u00a0θ|, boyu w·|sin\u00a0θ| + h·|cos\u00a0θ| olmalıdır.",
  },
  question: {
    en: "The sprite is {width} × {height}. How large must an upright box be to hold it as it turns?",
    tr: "Görsel {width} × {height} boyutunda. Dönerken onu içine alacak dik kutu ne kadar büyük olmalı?",
  },
} satisfies Record<string, Text>;

export const REFERENCE = {
  about: "What to do once boxes overlap, and how to keep them from it. Boxes are written `minX,minY,maxX,maxY`.",
  attributes: {
    axis: "in `push`, the axis of the push. `least` takes y on a tie. Platform games take y first, to land a box on a ledge",
    share: "in `push`, A's part of the move",
    a: "in `push`, box A on the canvas. A drag keeps it there",
    b: "in `push`, box B",
    speed: "in `tunnel`, the move in each step",
    crates: "in `chain`, how many crates; 12 have no room",
    iterations: "in `chain`, the most passes",
    angle: "in `sprite`, degrees at the start",
  },
  scenes: {
    push: "two dragged boxes. If they overlap, the steps are the depth on each axis and then the push",
    platformer:
      "a tile map, fixed steps and a camera, with the tiles that the box covers and those that its latest move could reach. It plays itself until it is steered: ← → or A D run, and ↑, W or Space jumps. Each key has a button to hold",
    tunnel: "one shot at a thin wall, with the sweep off and on. The steps are the bullet's",
    chain: "crates in each other and in a wall, after each pass. The steps are the passes",
    sprite: "the box round a rotating sprite",
  },
  readout: {
    "overlaps depthX depthY": "in `push`, whether the boxes overlap, and the way out on each axis",
    "normalX normalY depth": "in `push`, the push",
    "x y onGround": "in `platformer`, the player's top left corner, and whether it stands",
    "range tilesInRange tiles":
      "in `platformer`, the tiles that the player covers, how many they are, and how many the map has",
    "hits steps cameraX": "in `platformer`, the hits in this step, the steps so far, and the view's left edge",
    "sweepOff sweepOn": 'in `tunnel`, each `"flying"`, `"stopped"` or `"through"`',
    "hitStep t": "in `tunnel`, the step in which the sweep hits, and the part of it that was done",
    "overlapsAtFirst overlapsLeft passes settled": "in `chain`, the overlaps before and after the passes shown",
    "angle width height areaRatio": "in `sprite`, the angle, the box's size, and its area over the unturned box's",
  },
};
