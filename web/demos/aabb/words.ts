import type { Text } from "../../player/index.ts";

export const PUSH_WORDS = {
  depthX: { en: "depth on x", tr: "x’te derinlik" },
  depthY: { en: "depth on y", tr: "y’de derinlik" },
  push: { en: "push", tr: "itme" },
  apart: {
    en: "The boxes do not overlap. On at least one axis, one ends before the other starts.",
    tr: "Kutular çakışmıyor, çünkü en az bir eksende aralarında boşluk var.",
  },
  touching: {
    en: "One box ends exactly where the other starts. Touching is not overlapping, so there is no push. This lets a box rest on a floor.",
    tr: "Kutulardan biri tam ötekinin başladığı yerde bitiyor. Değmek çakışma sayılmadığı için itme olmaz. Bir kutu zeminde bu sayede durabilir.",
  },
  question: { en: "Do these boxes need to be pushed apart?", tr: "Bu kutuları iterek ayırmak gerekir mi?" },
  overlap: {
    en: "The boxes overlap on both axes. What is the shortest push that separates them?",
    tr: "Kutular iki eksende de çakışıyor. Onları ayıran en kısa itme hangi yönde?",
  },
  depth: {
    en: "Along {axis}, A must move by {depth} to get out of B. This is the penetration depth on that axis.",
    tr: "A’nın B’den çıkması için {axis} ekseninde {depth} birim gitmesi gerekir. Buna o eksendeki çakışma derinliği denir.",
  },
  least: {
    en: "The depth is {x} along x and {y} along y. The smaller depth is chosen, so the push is along {axis}.",
    tr: "Derinlik x ekseninde {x}, y ekseninde {y} birim. Küçük olan seçildiği için itme {axis} ekseninde olur.",
  },
  tie: {
    en: "The depth is {depth} along both axes. In a tie, the push is along y.",
    tr: "Derinlik iki eksende de {depth} birim. Eşitlik durumunda y ekseni seçilir.",
  },
  thin: {
    en: "The overlap is only {thin} along {other}, but A would have to move by {otherDepth} to get out that way. So the push is along {axis}.",
    tr: "Çakışma {other} ekseninde yalnızca {thin} birim, ama o yönden çıkmak için {otherDepth} birim gitmek gerekir. Bu yüzden {axis} ekseni seçilir.",
  },
  forced: {
    en: "You chose to push along {axis}. A push along the other axis would be no shorter.",
    tr: "İtme için {axis} eksenini seçtiniz. Burada öbür eksende itmek de daha kısa olmazdı.",
  },
  forcedFar: {
    en: "The push is forced along {axis}, so it is {depth} units long, although {otherDepth} along {other} would be enough.",
    tr: "İtme için {axis} ekseni seçildiğinden {depth} birim gerekiyor. Oysa {other} ekseninde {otherDepth} birim yeterdi.",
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
    en: "Only the tiles that the box can reach in one step are tested. To find them, divide the box’s coordinates by the tile size. The camera affects only the drawing.",
    tr: "Yalnızca kutunun bir adımda ulaşabileceği karolar test edilir. Bu karolar, koordinatlar karo boyuna bölünerek bulunur. Kamera yalnızca çizimi etkiler.",
  },
  question: {
    en: "The map has {tiles} tiles. How many must be tested in one step?",
    tr: "Haritada {tiles} karo var. Bir adımda kaçına bakmak gerekir?",
  },
} satisfies Record<string, Text>;

export const TUNNEL_WORDS = {
  off: { en: "without the swept test", tr: "süpürme testi yokken" },
  on: { en: "with the swept test", tr: "süpürme testiyle" },
  flying: { en: "flying", tr: "yolda" },
  stopped: { en: "stopped", tr: "durdu" },
  through: { en: "went through", tr: "delip geçti" },
  question: {
    en: "The bullet is {bullet} wide and moves {speed} in each step. The wall is {wall} wide. Will a test at the end of each step detect the wall?",
    tr: "Merminin eni {bullet}, duvarınki {wall} birim. Mermi her adımda {speed} birim gidiyor. Yalnızca adım sonlarında test edersek duvarı fark eder miyiz?",
  },
  clear: {
    en: "Step {step}: the bullet has not reached the wall yet, so neither test finds a hit.",
    tr: "{step}. adım: mermi henüz duvara ulaşmadı, iki test de çarpışma bulmuyor.",
  },
  touching: {
    en: "Step {step} ends with the bullet just touching the wall. Touching is not overlapping, so neither test stops it yet.",
    tr: "{step}. adımın sonunda mermi duvara tam değiyor. Değmek çakışma sayılmadığı için iki test de mermiyi henüz durdurmaz.",
  },
  tunnelled: {
    en: "In step {step} the bullet jumps past the wall, so the overlap test misses it. The swept test checks the whole path, and stops the bullet at t = {t} of that step.",
    tr: "{step}. adımda mermi duvarın öbür yanına geçer, çakışma testi bunu kaçırır. Süpürme testi ise bütün yola bakar ve mermiyi bu adımın t = {t} anında durdurur.",
  },
  caught: {
    en: "Step {step} ends in the wall. A step of {speed} is less than {safe}, the combined width of the bullet and the wall, so this bullet is too slow to jump over it.",
    tr: "{step}. adım duvarın içinde bitiyor. {speed} birimlik adım, mermiyle duvarın toplam eninden ({safe}) kısa olduğu için mermi duvarı atlayamaz.",
  },
  lucky: {
    en: "Step {step} ends in the wall, but only by luck. The bullet and the wall are {safe} wide together, so a move that long can jump the wall. The swept test never misses.",
    tr: "{step}. adım şans eseri duvarın içinde bitiyor. Adım, mermiyle duvarın toplam eninden ({safe}) kısa değilse mermi duvarı atlayabilir. Süpürme testi ise hiç kaçırmaz.",
  },
} satisfies Record<string, Text>;

export const CHAIN_WORDS = {
  atFirst: { en: "{|overlap|overlaps} at first", tr: "baştaki çakışma" },
  left: { en: "left", tr: "kalan" },
  passes: { en: "{|pass|passes}", tr: "tur" },
  start: { en: "start", tr: "başta" },
  pass: { en: "pass {passes}", tr: "{passes}. tur" },
  question: {
    en: "Separating two crates can push one into the next. How many passes will remove the {first|overlap|overlaps}?",
    tr: "İki sandığı ayırmak, birini yanındakinin içine itebilir. {first} çakışmayı gidermek kaç tur sürer?",
  },
  going: {
    en: "After pass {passes}, {left|overlap is|overlaps are} left, because a push moved a crate into its neighbour. Another pass is needed.",
    tr: "{passes}. turdan sonra {left} çakışma kaldı, çünkü itilen bir sandık komşusunun içine girdi. Bir tur daha gerekiyor.",
  },
  settled: {
    en: "Separating two crates can push one into the next, so the pushes are repeated. After {passes|pass|passes}, nothing overlaps.",
    tr: "İki sandığı ayırmak birini yanındakinin içine itebildiği için işlem tekrarlanır. {passes} turun sonunda hiç çakışma kalmadı.",
  },
  capped: {
    en: "The limit of {passes|pass|passes} is reached with {left|overlap|overlaps} left. There is enough room, and {needed} passes would separate all the crates.",
    tr: "{passes} turluk sınıra gelindiğinde {left} çakışma kaldı. Oysa yeterince yer var ve {needed} turda bütün sandıklar ayrılırdı.",
  },
  noRoom: {
    en: "The crates need a width of {width}, but the walls are only {room} apart. The pushing would never end, so it stops at the limit of {passes|pass|passes} with {left|overlap|overlaps} left.",
    tr: "Sandıkların toplam eni {width}, duvarların arası ise yalnızca {room} birim. İtme hiç bitmeyeceği için {passes} turluk sınırda durulur ve {left} çakışma kalır.",
  },
} satisfies Record<string, Text>;

export const SPRITE_WORDS = {
  width: { en: "box width", tr: "kutunun eni" },
  height: { en: "box height", tr: "kutunun boyu" },
  area: { en: "the area before rotation", tr: "dönmeden önceki alana göre" },
  angle: { en: "angle", tr: "açı" },
  summary: {
    en: "The sprite is {width} × {height}, but its bounding box cannot rotate. At an angle θ, the box is w·|cos\u00a0θ| + h·|sin\u00a0θ| wide and w·|sin\u00a0θ| + h·|cos\u00a0θ| high.",
    tr: "Görsel {width} × {height} boyutunda, ama sınırlayıcı kutusu dönemez. Açı θ iken kutunun eni w·|cos\u00a0θ| + h·|sin\u00a0θ|, boyu w·|sin\u00a0θ| + h·|cos\u00a0θ| olur.",
  },
  question: {
    en: "The sprite is {width} × {height}. How large must an axis-aligned box be to contain it as it rotates?",
    tr: "Görsel {width} × {height} boyutunda. Görsel dönerken onu saran, eksenlere hizalı kutu ne kadar büyük olmalı?",
  },
} satisfies Record<string, Text>;

export const REFERENCE = {
  about: "Separating boxes that overlap, and stopping boxes that move.",
  attributes: {
    axis: "`push`: the axis of the push. `least` chooses y in a tie",
    share: "`push`: A's share of the move",
    a: "`push`: box A, as `minX,minY,maxX,maxY`",
    b: "`push`: box B",
    speed: "`tunnel`: the distance per step",
    crates: "`chain`: the number of crates. 12 do not fit",
    iterations: "`chain`: the limit on passes",
    angle: "`sprite`: the starting angle in degrees",
  },
  scenes: {
    push: "two boxes to drag. The steps show the depth on each axis, then the push",
    platformer: "a tile map that plays itself until you steer. ← → or A D run, and ↑, W or Space jumps",
    tunnel: "a bullet and a thin wall, with and without a swept test",
    chain: "overlapping crates between walls. Each step is one pass",
    sprite: "the bounding box of a rotating sprite",
  },
  readout: {
    "overlaps depthX depthY": "`push`: whether the boxes overlap, and by how much",
    "normalX normalY depth": "`push`: the push",
    "x y onGround": "`platformer`: the player's top left corner, and whether it is standing",
    "range tilesInRange tiles": "`platformer`: the covered tiles, their number, and the map's total",
    "hits steps cameraX": "`platformer`: hits in this step, steps so far, and the view's left edge",
    "sweepOff sweepOn": '`tunnel`: `"flying"`, `"stopped"` or `"through"`',
    "hitStep t": "`tunnel`: the step of the hit, and the fraction of that step",
    "overlapsAtFirst overlapsLeft passes settled": "`chain`: the overlaps before and after the passes",
    "angle width height areaRatio": "`sprite`: the box, and its area relative to angle 0",
  },
};
