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
    en: "Edit the code, then press Run or Ctrl+Enter. The picture shows what your code returns.",
    tr: "Kodu düzenleyip Çalıştır’a ya da Ctrl+Enter’a basın. Resim, kodunuzun döndürdüğü sonucu gösterir.",
  },
  edited: {
    en: "The code has changed since it was last run.",
    tr: "Kod, son çalıştırmadan sonra değişti.",
  },
  running: { en: "Running…", tr: "Çalışıyor…" },
  passed: { en: "All your answers match the library’s.", tr: "Bütün yanıtlarınız kütüphanenin yanıtlarıyla aynı." },
  point: {
    en: "Point at the picture to see other inputs.",
    tr: "Başka girdileri görmek için imleci resimde gezdirin.",
  },
  differs: {
    en: "Your answer differs from the library’s. Trace your code by hand with this input.",
    tr: "Yanıtınız kütüphanenin yanıtından farklı. Kodunuzu bu girdiyle kâğıt üzerinde adım adım izleyin.",
  },
  constant: {
    en: "Your code always returns the same value, whatever the input.",
    tr: "Kodunuz, girdi ne olursa olsun hep aynı değeri döndürüyor.",
  },
  nothing: {
    en: "Your code returns nothing for this input. It must return {returns}.",
    tr: "Kodunuz bu girdi için bir şey döndürmüyor. Dönmesi gereken: {returns}.",
  },
  otherForm: {
    en: "Your answer differs from the library’s. Your code must return {returns}.",
    tr: "Yanıtınız kütüphanenin yanıtından farklı. Dönmesi gereken: {returns}.",
  },
} satisfies Record<string, Text>;

/** For a name that is not defined. */
export const UNKNOWN_NAMES = {
  member: {
    en: "It belongs to the object, so write this.{name}.",
    tr: "Bu ad nesneye ait olduğu için this.{name} yazmalısınız.",
  },
  inMath: { en: "JavaScript calls it Math.{name}.", tr: "JavaScript’teki adı Math.{name}." },
  otherLab: {
    en: "Define it here, because code from the other labs is not carried over.",
    tr: "Öteki laboratuvarların kodu buraya taşınmaz. Bu fonksiyonu burada tanımlayın.",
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
    en: "In JavaScript, {before} gives only the value after the comma. Join the two into one key: {after}.",
    tr: "JavaScript’te {before} yalnızca virgülden sonraki değeri verir. İkisini tek bir anahtarda birleştirin: {after}.",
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
    en: "In JavaScript, ^ does not raise to a power. Write ** 2 to square a number.",
    tr: "JavaScript’te ^ üs almaz. Kare almak için ** 2 yazın.",
  },
} satisfies Record<string, Text>;

export const SLIPS: Record<Slip["kind"], Text> = {
  notAnObject: {
    en: "Your code reads {property} from {value}, which is not an object, so it gets undefined.",
    tr: "Kodunuz {value} değerinden {property} alanını okuyor. Bu değer bir nesne olmadığı için sonuç undefined oluyor.",
  },
  brackets: {
    en: "cells[key] does not read or write a Map’s entries, so get and clear will not see what you put there. Use cells.get(key) and cells.set(key, list).",
    tr: "cells[key] yazımı Map’in kayıtlarına erişmez. Böyle eklenen değerleri get ve clear görmez. cells.get(key) ve cells.set(key, list) kullanın.",
  },
  objectKey: {
    en: 'A Map treats each new array or object as a different key, even if it holds the same numbers. Use a string: column + "," + row.',
    tr: 'Map, içindeki sayılar aynı olsa da her yeni diziyi ya da nesneyi farklı bir anahtar sayar. Anahtar olarak metin kullanın: column + "," + row.',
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
    en: "SyntaxError: the code ends too early. Check for a brace or a bracket that is still open.",
    tr: "SyntaxError: kod yarım kalmış. Kapatılmamış bir parantez olup olmadığına bakın.",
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
    en: "JavaScript does not use the symbol “{detail}”. Write {spelling} in its place.",
    tr: "JavaScript’te “{detail}” işareti yoktur. Yerine {spelling} yazın.",
  },
  missing: {
    en: "The checks call {detail}, but your code has no function of that name.",
    tr: "Denetimler {detail} fonksiyonunu çağırıyor, ama kodunuzda bu adda bir fonksiyon yok.",
  },
  throws: { en: "{detail}.", tr: "{detail}." },
  throwsValue: { en: "Your code throws {detail}.", tr: "Kodunuz {detail} değerini fırlatıyor." },
  endless: {
    en: "This loop was still running after a million iterations, so it was stopped.",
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
    cell: "find the cell of a point",
    grid: "put points into a dictionary of lists",
    candidates: "find the candidates and hits in a circle",
    quadrant: "choose the quadtree child for a point",
    overlap: "test whether two boxes overlap",
    hash: "write a whole spatial hash",
  },
  readout: { "passed failed": "the checks in the last run. Both are 0 until the current code has run" },
};
