import type { Text } from "../../player/index.ts";

export const PUSH_WORDS = {
  depthX: { en: "depth on x", tr: "x’te derinlik" },
  depthY: { en: "depth on y", tr: "y’de derinlik" },
  push: { en: "push", tr: "itme" },
  apart: {
    en: "The boxes do not overlap: on at least one axis, one ends before or just where the other starts. Touching needs no push.",
    tr: "Kutular çakışmıyor: en az bir eksende biri, öteki başlamadan ya da tam başladığı yerde bitiyor. Değmek itme gerektirmez.",
  },
  overlap: {
    en: "The boxes overlap on both axes. Which way out is the shortest?",
    tr: "Kutular iki eksende de çakışıyor. En kısa çıkış hangi yönde?",
  },
  depth: {
    en: "Along {axis}, A must move by {depth} to get out: from its own edge to B’s.",
    tr: "A’nın {axis} ekseninde çıkması için {depth} birim gitmesi gerekir: kendi kenarından B’nin kenarına kadar.",
  },
  least: {
    en: "The way out is {x} along x and {y} along y, so the push is along {axis}: A moves by {a} and B by {b}.",
    tr: "Çıkış yolu x’te {x}, y’de {y}; bu yüzden itme {axis} ekseninde olur: A {a}, B {b} birim gider.",
  },
  forced: {
    en: "The push is along {axis}, whichever is shorter: A moves by {a} and B by {b}. Platform games take y first, so that a box lands on a ledge.",
    tr: "Hangisi kısa olursa olsun itme {axis} ekseninde: A {a}, B {b} birim gider. Platform oyunları, kutu çıkıntıya konabilsin diye önce y’yi alır.",
  },
} satisfies Record<string, Text>;

export const PLATFORMER_WORDS = {
  covered: { en: "{|tile|tiles} in range", tr: "aralıktaki karo" },
  all: { en: "tiles in the map", tr: "haritadaki karo" },
  hits: { en: "{|hit|hits} in this step", tr: "bu adımdaki çarpma" },
  steps: { en: "fixed {|step|steps} of 1/60 s", tr: "sabit adım (1/60 sn)" },
  worldX: { en: "x in the world", tr: "dünyadaki x" },
  screenX: { en: "x on the screen", tr: "ekrandaki x" },
  summary: {
    en: "Dividing the box’s edges by the tile size gives the columns and rows that it covers, so the rest of the map is never tested. Collision is in world space: the camera only draws.",
    tr: "Kutunun kenarlarını karo boyuna bölmek, kapladığı sütun ve satırları verir; haritanın geri kalanı hiç test edilmez. Çarpışma dünya uzayında olur; kamera yalnızca çizer.",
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
  tunnelled: {
    en: "One step ends before the wall and the next beyond it, so no overlap is ever seen. The sweep tests the whole path, and stops the bullet at t = {t} of step {step}.",
    tr: "Bir adım duvarın önünde, sonraki arkasında bitiyor; çakışma hiç görülmüyor. Süpürme ise yolun tamamını test eder ve mermiyi {step}. adımda, t = {t} anında durdurur.",
  },
  caught: {
    en: "Step {step} ends in the wall, so the plain test notices it. That is certain only for steps under {safe}, the widths of bullet and wall together. The sweep is right at any speed.",
    tr: "{step}. adım duvarın içinde bitiyor; düz test de bunu fark ediyor. Bu ancak adım, mermiyle duvarın toplam genişliğinden ({safe}) kısaysa kesindir. Süpürme her hızda doğrudur.",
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
    en: "Pass {passes} leaves {left|overlap|overlaps}: a push has moved a crate into its neighbour. So go round again.",
    tr: "{passes}. turdan sonra {left} çakışma kaldı: bir itme, sandığı komşusunun içine soktu. Bir tur daha gerekiyor.",
  },
  settled: {
    en: "Parting one pair pushes a crate into the next, so the pushes are repeated. After {passes|pass|passes}, nothing overlaps.",
    tr: "Bir çifti ayırmak sandığı yanındakine iter; bu yüzden itmeler yinelenir. {passes} turun sonunda hiç çakışma kalmadı.",
  },
  capped: {
    en: "The cap of {passes|pass|passes} is reached with {left|overlap|overlaps} left. Without a cap, crates that have no room would be pushed to and fro for ever.",
    tr: "{passes} turluk sınıra gelindi; {left} çakışma kaldı. Sınır olmasaydı, yeri olmayan sandıklar sonsuza dek ileri geri itilirdi.",
  },
} satisfies Record<string, Text>;

export const SPRITE_WORDS = {
  width: { en: "box width", tr: "kutunun eni" },
  height: { en: "box height", tr: "kutunun boyu" },
  area: { en: "the unturned area", tr: "dönmemiş alanın katı" },
  angle: { en: "angle", tr: "açı" },
  summary: {
    en: "The sprite is {width} × {height}, but its box must stay upright. Turned by θ, it needs a width of w·|cos θ| + h·|sin θ| and a height of w·|sin θ| + h·|cos θ|.",
    tr: "Görsel {width} × {height} boyutunda, ama kutusu dik kalmak zorunda. θ kadar dönünce kutunun eni w·|cos θ| + h·|sin θ|, boyu w·|sin θ| + h·|cos θ| olmalıdır.",
  },
} satisfies Record<string, Text>;
