import type { Text } from "../player/words.ts";

/** Why a file was not opened. */
export const PROBLEMS = {
  tooLarge: {
    en: "It is {size} MB, and the limit is {limit} MB. Keep only the coordinate columns, or fewer rows.",
    tr: "Dosya {size} MB, sınır ise {limit} MB. Yalnızca koordinat sütunlarını ya da daha az satır bırakın.",
  },
  tooManyRows: {
    en: "It has more than {limit} rows, which is the limit. Open a part of it.",
    tr: "Satır sayısı {limit} sınırını aşıyor. Dosyanın bir bölümünü açın.",
  },
  needsWorker: {
    en: "This page does not allow background workers, so a file of over {size} MB or {rows} rows would freeze it. Add worker-src blob: to its content security policy, or use the full page.",
    tr: "Bu sayfa arka plan iş parçacıklarına (worker) izin vermiyor; {size} MB ya da {rows} satırdan büyük bir dosya sayfayı dondurur. İçerik güvenlik politikasına worker-src blob: ekleyin ya da tam sayfayı kullanın.",
  },
  unreadable: { en: "The browser could not read it: {reason}", tr: "Tarayıcı dosyayı okuyamadı: {reason}" },
  otherFormat: {
    en: "Its format is {format}. Save or unpack it as CSV (UTF-8), TSV, JSON or GeoJSON.",
    tr: "Dosyanın biçimi {format}. CSV (UTF-8), TSV, JSON ya da GeoJSON olarak kaydedin.",
  },
  notText: {
    en: "It is not a text file. CSV, TSV, JSON and GeoJSON can be opened.",
    tr: "Bu bir metin dosyası değil. CSV, TSV, JSON ve GeoJSON açılabilir.",
  },
  empty: { en: "It is empty.", tr: "Dosya boş." },
  noRows: { en: "It has no rows of data.", tr: "Dosyada veri satırı yok." },
  noColumns: {
    en: "It has no two columns of numbers. Each row needs x and y, or longitude and latitude, in columns of their own.",
    tr: "Sayı içeren iki sütun bulunamadı. Her satırda x ile y ya da boylam ile enlem ayrı sütunlarda olmalı.",
  },
  noColumnsAmong: {
    en: "No two of its columns ({names}) hold numbers. Each row needs x and y, or longitude and latitude, in columns of their own.",
    tr: "Sütunlar ({names}) arasında sayı içeren iki sütun yok. Her satırda x ile y ya da boylam ile enlem ayrı sütunlarda olmalı.",
  },
  noUsableRows: {
    en: "No row can be used with these columns. The reasons are listed below, where you can choose other columns.",
    tr: "Bu sütunlarla hiçbir satır kullanılamıyor. Nedenleri aşağıda; oradan başka sütunlar seçebilirsiniz.",
  },
  ambiguous: {
    en: "“{text}” on line {line} could have a decimal mark or a thousands separator, and the other numbers do not settle it. Choose the decimal mark below.",
    tr: "{line}. satırdaki “{text}” değerinde işaret ondalık ayırıcı da olabilir, binlik ayırıcı da; öteki sayılardan anlaşılmıyor. Aşağıdan ondalık ayırıcıyı seçin.",
  },
  unfinishedJson: {
    en: "The JSON is cut short: a bracket or quote from line {line} on is never closed.",
    tr: "JSON yarım kalmış: {line}. satırdan sonra açılan bir parantez ya da tırnak kapanmıyor.",
  },
  noList: {
    en: "The JSON holds no list of rows. Save it with one object or array for each row, such as [[1, 2], [3, 4]].",
    tr: "JSON içinde bir satır listesi yok. Her satır için bir nesne ya da dizi olacak biçimde kaydedin; örneğin [[1, 2], [3, 4]].",
  },
  textAfterJson: {
    en: "The JSON ends, but more text follows on line {line}. Look for a bracket too many.",
    tr: "JSON bittiği hâlde {line}. satırda metin sürüyor. Fazladan bir parantez olabilir.",
  },
  invalidJson: {
    en: "It is not valid JSON, from line {line} on. Names need double quotes; comments, NaN and a comma before a closing bracket are not allowed.",
    tr: "Dosya {line}. satırdan başlayarak geçerli JSON değil. Adlar çift tırnak içinde olmalı; yorum, NaN ve kapanan parantezden önce virgül kullanılamaz.",
  },
} satisfies Record<string, Text>;

/** Why a row was left out. */
export const FAULTS = {
  missing: { en: "{column} is empty", tr: "{column} boş" },
  notNumber: { en: "{column} is “{text}”, not a number", tr: "{column} değeri “{text}” bir sayı değil" },
  tooLarge: { en: "a coordinate is beyond ±1e100", tr: "koordinatlardan biri ±1e100 sınırının dışında" },
  negativeSize: { en: "the width or height is negative", tr: "genişlik ya da yükseklik negatif" },
  inverted: { en: "a minimum is above its maximum", tr: "en küçük değer en büyük değeri aşıyor" },
  notDegrees: {
    en: "the latitude is beyond ±90° or the longitude beyond ±360°",
    tr: "enlem ±90° ya da boylam ±360° sınırının dışında",
  },
  extraFields: {
    en: "it has {found} fields instead of {width}; a value that holds the delimiter needs quotes",
    tr: "{width} yerine {found} alan var; ayırıcı içeren değerler tırnak içinde olmalı",
  },
  total: { en: "it is the table’s total", tr: "tablonun toplam satırı" },
  brokenQuote: { en: "a quote is not closed properly", tr: "bir tırnak düzgün kapanmamış" },
  invalidJson: { en: "it is not valid JSON", tr: "geçerli JSON değil" },
  noGeometry: { en: "the feature has no geometry", tr: "öğenin geometrisi yok" },
} satisfies Record<string, Text>;
