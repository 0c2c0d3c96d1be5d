import type { Text } from "../../player/index.ts";
import type { Fault, Slip } from "./running/messages.ts";

export const WORDS = {
  code: { en: "Your code", tr: "Kodunuz" },
  run: { en: "Run", tr: "Çalıştır" },
  hint: { en: "Hint", tr: "İpucu" },
  solution: { en: "Solution", tr: "Çözüm" },
  use: { en: "Put it in the editor", tr: "Düzenleyiciye koy" },
  "start-over": { en: "Start over", tr: "Baştan başla" },
  earlier: { en: "Earlier versions", tr: "Önceki sürümler" },
  version: { en: "Version", tr: "Sürüm" },
  lines: { en: "{count|line|lines}", tr: "{count} satır" },
  passedVersion: { en: "passed", tr: "geçti" },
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
  edited: {
    en: "The code has changed since this result.",
    tr: "Bu sonuçtan sonra kod değişti.",
  },
  running: { en: "Running…", tr: "Çalışıyor…" },
  passed: { en: "Every answer is the same as the library’s.", tr: "Bütün yanıtlar kütüphaneninkilerle aynı." },
  point: { en: "Point at the picture to see the others.", tr: "Ötekileri görmek için resimde gezinin." },
  differs: {
    en: "Your answer differs from the library’s. Follow your code by hand on this input.",
    tr: "Yanıtınız kütüphaneninkinden farklı. Kodunuzu bu girdiyle elle izleyin.",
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
    en: "Your answer differs from the library’s. Your code must return {returns}.",
    tr: "Yanıtınız kütüphaneninkinden farklı. Dönmesi gereken: {returns}.",
  },
} satisfies Record<string, Text>;

/** For a name that is not defined. */
export const UNKNOWN_NAMES = {
  member: { en: "It belongs to the object, so write this.{name}.", tr: "Bu ad nesneye ait; this.{name} yazın." },
  inMath: { en: "JavaScript calls it Math.{name}.", tr: "JavaScript’teki adı Math.{name}." },
  otherLab: {
    en: "Define it here: the code of the other labs is not carried over.",
    tr: "Onu burada tanımlayın: öteki laboratuvarların kodu buraya taşınmaz.",
  },
} satisfies Record<string, Text>;

export const REPAIRS = {
  forIn: {
    en: "for…in does not give the items of a list. Write for…of: {after}",
    tr: "for…in listenin öğelerini vermez. for…of kullanın: {after}",
  },
  quotes: {
    en: "{before} is the same text every time, whatever the variables hold. Write {after}.",
    tr: "Değişkenlerin değeri ne olursa olsun {before} hep aynı metindir. Yerine {after} yazın.",
  },
  dot: {
    en: "{before} does not use the variable’s value as the key. Write {after}.",
    tr: "{before}, değişkenin değerini anahtar olarak kullanmaz. Yerine {after} yazın.",
  },
  comma: {
    en: "Here {before} gives only its last value. Join the two into one key: {after}.",
    tr: "Burada {before} yalnızca son değeri verir. İkisini tek bir anahtarda birleştirin: {after}.",
  },
  oneObject: {
    en: "This function takes one object, and {before} passes separate values. Write {after}.",
    tr: "Bu fonksiyon tek bir nesne alır, {before} ise değerleri ayrı ayrı veriyor. Yerine {after} yazın.",
  },
  floor: {
    en: "{before} can be a fraction, but columns and rows are whole numbers. Round it down with Math.floor.",
    tr: "{before} kesirli çıkabilir, oysa sütun ve satır numaraları tam sayıdır. Math.floor ile aşağı yuvarlayın.",
  },
  caret: {
    en: "In JavaScript, ^ is not a power. Write ** 2 for a square.",
    tr: "JavaScript’te ^ üs almaz. Kare almak için ** 2 yazın.",
  },
} satisfies Record<string, Text>;

export const SLIPS: Record<Slip["kind"], Text> = {
  notAnObject: {
    en: "Your code reads {property} from {value}, which is not an object, so it gets undefined.",
    tr: "Kodunuz {value} değerinden {property} alanını okuyor. Bu değer bir nesne olmadığı için sonuç undefined oluyor.",
  },
  brackets: {
    en: "cells[key] does not reach a Map’s entries, and its get and clear do not see what is put there. Use cells.get(key) and cells.set(key, list).",
    tr: "cells[key], Map’in kayıtlarına ulaşmaz; oraya konanı get de clear da görmez. cells.get(key) ve cells.set(key, list) kullanın.",
  },
  objectKey: {
    en: 'To a Map, each new array or object is another key, even with the same numbers. Use a string: column + "," + row.',
    tr: 'Map için her yeni dizi ya da nesne, sayıları aynı olsa da başka bir anahtardır. Metin kullanın: column + "," + row.',
  },
};

export const FAULTS: Record<Fault["kind"], Text> = {
  forbidden: {
    en: "This page forbids workers, so your code cannot run here. Its content security policy needs “worker-src blob:”.",
    tr: "Bu sayfa worker’lara izin vermediği için kodunuz burada çalışamıyor. İçerik güvenlik politikasında “worker-src blob:” gerekiyor.",
  },
  syntax: { en: "SyntaxError: {detail}.", tr: "SyntaxError: {detail}." },
  unexpected: {
    en: "SyntaxError: “{detail}” is not expected here. The mistake is at this point or before it.",
    tr: "SyntaxError: burada “{detail}” beklenmiyor. Hata bu noktada ya da daha önce.",
  },
  unfinished: {
    en: "SyntaxError: the code ends while something, such as a brace, is still open.",
    tr: "SyntaxError: kod bitiyor, ama kapanmamış bir şey (örneğin bir süslü parantez) var.",
  },
  strayReturn: {
    en: "This return is outside any function. It must come before the function’s closing brace.",
    tr: "Bu return hiçbir fonksiyonun içinde değil. Fonksiyonu kapatan süslü parantezden önce gelmeli.",
  },
  import: {
    en: "A lab cannot import anything. Write all of the code here.",
    tr: "Laboratuvarda import kullanılamaz. Kodun tamamını buraya yazın.",
  },
  tooNew: {
    en: "SyntaxError: this browser does not support some of the syntax in your code.",
    tr: "SyntaxError: bu tarayıcı kodunuzdaki sözdiziminin bir bölümünü desteklemiyor.",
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
  throwsValue: { en: "Your code throws {detail}.", tr: "Kodunuz {detail} değerini fırlatıyor." },
  endless: {
    en: "This loop was still running after a million rounds, so it was stopped.",
    tr: "Bu döngü bir milyon turdan sonra hâlâ bitmediği için durduruldu.",
  },
  slow: {
    en: "Your code was still running after {seconds} seconds, so it was stopped.",
    tr: "Kodunuz {seconds} saniye sonra hâlâ bitmediği için durduruldu.",
  },
};

export const REFERENCE = {
  about: "The student edits a function, and checks compare its results with the library's. See [Labs](labs.md).",
  attributes: {},
  scenes: {
    cell: "the cell of a point, in code that rounds to the nearest",
    grid: "points to a dictionary of lists, in code that returns it empty",
    candidates: "the candidates and the hits around a point",
    quadrant: "the quadtree child that a point enters",
    overlap: "whether two boxes overlap, in code that looks at x only",
    hash: "the whole spatial hash, from a skeleton",
  },
  readout: { "passed failed": "checks in the latest run; both 0 until the code in the editor has run" },
};
