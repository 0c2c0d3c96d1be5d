import type { Text } from "../../player/index.ts";
import type { Fault, Slip } from "./running/messages.ts";

export const WORDS = {
  code: { en: "Your code", tr: "Kodunuz" },
  run: { en: "Run", tr: "Çalıştır" },
  hint: { en: "Hint", tr: "İpucu" },
  solution: { en: "Solution", tr: "Çözüm" },
  "use-solution": { en: "Put it in the editor", tr: "Düzenleyiciye koy" },
  "start-over": { en: "Start over", tr: "Baştan başla" },
  "bring-back": { en: "Bring my code back", tr: "Kodumu geri getir" },
  unsaved: {
    en: "Your draft cannot be stored here. Copy it before you leave.",
    tr: "Taslağınız burada saklanamıyor. Ayrılmadan önce kopyalayın.",
  },

  passedChecks: { en: "{|check|checks} passed", tr: "denetim geçti" },
  failedChecks: { en: "failed", tr: "geçmedi" },
  field: { en: "the whole picture", tr: "resmin tamamı" },
  input: { en: "Smallest failing input", tr: "Hata veren en küçük girdi" },
  expected: { en: "Expected", tr: "Beklenen" },
  got: { en: "Got", tr: "Dönen" },
  noAnswer: { en: "no answer", tr: "yanıt yok" },
  line: { en: "Line {line}:", tr: "Satır {line}:" },

  notRun: {
    en: "Edit the code and press Run, or Ctrl+Enter. The picture is drawn from what your code returns.",
    tr: "Kodu düzenleyip Çalıştır’a ya da Ctrl+Enter’a basın. Resim, kodunuzun döndürdüğü sonuçtan çizilir.",
  },
  running: { en: "Running…", tr: "Çalışıyor…" },
  passed: { en: "Every answer is the same as the library’s.", tr: "Bütün yanıtlar kütüphaneninkilerle aynı." },
  point: { en: "Point at the picture to see the others.", tr: "Ötekileri görmek için resimde gezinin." },
  differs: {
    en: "Your answer differs from the library’s, and matches none of the usual mistakes. Follow your code by hand on this input.",
    tr: "Yanıtınız kütüphaneninkinden farklı ve sık yapılan hatalardan hiçbirine uymuyor. Kodunuzu bu girdiyle elle izleyin.",
  },
  constant: {
    en: "Your code gives the same answer for every input.",
    tr: "Kodunuz her girdi için aynı yanıtı veriyor.",
  },
  nothing: {
    en: "Your code returns nothing for this input. It must return {returns}.",
    tr: "Kodunuz bu girdi için bir şey döndürmüyor. Dönmesi gereken: {returns}.",
  },
  otherForm: {
    en: "The result has another form. Your code must return {returns}.",
    tr: "Sonucun biçimi farklı. Dönmesi gereken: {returns}.",
  },

  inMath: { en: "JavaScript calls it Math.{name}.", tr: "JavaScript’teki adı Math.{name}." },
  unknownName: {
    en: "Check its spelling, or define it here: the code of the other labs is not carried over.",
    tr: "Yazımına bakın ya da onu burada tanımlayın: öteki laboratuvarların kodu buraya taşınmaz.",
  },
} satisfies Record<string, Text>;

export const SLIPS: Record<Slip | "caret", Text> = {
  idForItem: {
    en: "Your code reads x or y from a number. An id has no position: keep the object itself in the list, not its id.",
    tr: "Kodunuz bir sayıdan x ya da y okuyor. id’nin konumu yoktur: listede id’yi değil, nesnenin kendisini tutun.",
  },
  forIn: {
    en: "Your code reads id, x or y from a string. for (p in list) gives the indices; for (const p of list) gives the items.",
    tr: "Kodunuz bir metinden id, x ya da y okuyor. for (p in list) indisleri verir; öğeleri for (const p of list) verir.",
  },
  brackets: {
    en: "cells[key] does not reach a Map’s entries, and its get and clear do not see what is put there. Use cells.get(key) and cells.set(key, list).",
    tr: "cells[key], Map’in kayıtlarına ulaşmaz; oraya konanı get de clear da görmez. cells.get(key) ve cells.set(key, list) kullanın.",
  },
  objectKey: {
    en: 'To a Map, each new array or object is another key, even with the same numbers. Use a string: column + "," + row.',
    tr: 'Map için her yeni dizi ya da nesne, sayıları aynı olsa da başka bir anahtardır. Metin kullanın: column + "," + row.',
  },
  caret: {
    en: "In JavaScript, ^ is not a power. Write ** 2 for a square.",
    tr: "JavaScript’te ^ üs almaz. Kare almak için ** 2 yazın.",
  },
};

export const FAULTS: Record<Fault["kind"], Text> = {
  forbidden: {
    en: "This page forbids workers, so your code cannot run here. Its content security policy needs “worker-src blob:”.",
    tr: "Bu sayfa worker’lara izin vermediği için kodunuz burada çalışamıyor. İçerik güvenlik politikasında “worker-src blob:” gerekiyor.",
  },
  syntax: {
    en: "{detail}. Look for a missing or extra bracket, comma or quote; it may be on an earlier line.",
    tr: "{detail}. Eksik ya da fazla bir parantez, virgül veya tırnak arayın; önceki satırlarda da olabilir.",
  },
  sign: {
    en: "JavaScript has no sign “{detail}”. Write {spelling} in its place.",
    tr: "JavaScript’te “{detail}” işareti yoktur. Yerine {spelling} yazın.",
  },
  missing: {
    en: "The checks call {detail}, and your code has no function of that name.",
    tr: "Denetimler {detail} fonksiyonunu çağırıyor, ama kodunuzda bu adda bir fonksiyon yok.",
  },
  throws: { en: "{detail}.", tr: "{detail}." },
  endless: {
    en: "This loop does not end, so it was stopped. Does each round bring it nearer to its end?",
    tr: "Bu döngü bitmediği için durduruldu. Her tur onu bitişine yaklaştırıyor mu?",
  },
  slow: {
    en: "Your code was stopped after {seconds} seconds. Look for a loop that does not end.",
    tr: "Kodunuz {seconds} saniye sonra durduruldu. Bitmeyen bir döngü arayın.",
  },
};

export const REFERENCE = {
  about: "The student edits a function, and checks compare its results with the library's. See [Labs](labs.md).",
  attributes: {},
  scenes: {
    cell: "the cell of a point, in code that rounds to the nearest",
    grid: "points to a dictionary of lists, in code that returns it empty",
    candidates: "the candidates and the hits round a point",
    quadrant: "the quadtree child that a point enters",
    overlap: "whether two boxes overlap, in code that looks at x only",
    hash: "the whole spatial hash, from a skeleton",
  },
  readout: { "passed failed": "checks in the latest run; both 0 until the code has run" },
};
