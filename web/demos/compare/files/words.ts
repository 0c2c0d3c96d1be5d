import type { Text } from "../../../player/words.ts";

/** Why a file was not opened. */
export const PROBLEMS = {
  tooLarge: {
    en: "It is {size} MB, and the limit is {limit} MB. Keep only the coordinate columns, or fewer rows.",
    tr: "Dosya {size} MB, sınır ise {limit} MB. Yalnızca koordinat sütunlarını ya da daha az satır bırakın.",
  },
  tooManyRows: {
    en: "It has more than {limit} rows, which is the limit. Split it, and open one part.",
    tr: "Satır sayısı {limit} sınırını aşıyor. Dosyanın bir bölümünü açın.",
  },
  needsWorker: {
    en: "This page does not allow background workers, so a file of over {size} MB or {rows} rows would freeze it. Add worker-src blob: to its content security policy, or use the full page.",
    tr: "Bu sayfa worker’lara izin vermiyor; {size} MB ya da {rows} satır sınırını aşan bir dosya sayfayı dondurur. İçerik güvenlik politikasına worker-src blob: ekleyin ya da tam sayfayı kullanın.",
  },
  unreadable: { en: "The browser could not read it: {reason}", tr: "Tarayıcı dosyayı okuyamadı: {reason}" },
  otherFormat: {
    en: "Its format is {format}. Save or unpack it as CSV (UTF-8), TSV, JSON or GeoJSON.",
    tr: "Dosyanın biçimi {format}. CSV (UTF-8), TSV, JSON ya da GeoJSON olarak kaydedin.",
  },
  notText: {
    en: "It is not text, or it is UTF-16 without a byte order mark. Save it as CSV (UTF-8), TSV, JSON or GeoJSON.",
    tr: "Dosya metin değil ya da BOM’suz UTF-16 ile kaydedilmiş. CSV (UTF-8), TSV, JSON ya da GeoJSON olarak kaydedin.",
  },
  empty: { en: "It is empty.", tr: "Dosya boş." },
  noRows: { en: "It has no rows of data.", tr: "Dosyada veri satırı yok." },
  noColumns: {
    en: "It does not have two columns of numbers. Each row needs x and y, or longitude and latitude, in separate columns.",
    tr: "Sayı içeren iki sütun bulunamadı. Her satırda x ile y ya da boylam ile enlem ayrı sütunlarda olmalı.",
  },
  noColumnsAmong: {
    en: "Fewer than two of its columns ({names}) hold numbers. Each row needs x and y, or longitude and latitude, in separate columns.",
    tr: "Sütunlar ({names}) arasında sayı içeren iki sütun yok. Her satırda x ile y ya da boylam ile enlem ayrı sütunlarda olmalı.",
  },
  noUsableRows: {
    en: "No row can be used with these columns. The reasons are listed below, where you can choose other columns.",
    tr: "Bu sütunlarla hiçbir satır kullanılamıyor. Aşağıda nedenleri görebilir ve başka sütunlar seçebilirsiniz.",
  },
  ambiguous: {
    en: "The dot or comma in “{text}” ({place}) could be a decimal mark or a thousands separator, and the other numbers do not show which. Choose the decimal mark below.",
    tr: "“{text}” ({place}) değerindeki nokta ya da virgül, ondalık ayırıcı da olabilir, binlik ayırıcı da. Hangisi olduğu öteki sayılardan anlaşılmıyor. Aşağıdan ondalık ayırıcıyı seçin.",
  },
  unconfirmed: {
    en: "It can be read in more than one way. Check the guess below, and confirm it.",
    tr: "Dosya birden çok biçimde okunabilir. Aşağıdaki tahmini gözden geçirip onaylayın.",
  },
  repeatedColumn: {
    en: "The same column is chosen twice. Choose another column or another shape below.",
    tr: "Aynı sütun iki ayrı değer için seçilmiş. Aşağıdan başka bir sütun ya da başka bir şekil seçin.",
  },
  noObjects: {
    en: "This Tiled map has no objects. Only object layers are read, not tile layers.",
    tr: "Bu Tiled haritasında nesne yok. Karo katmanları değil, yalnızca nesne katmanları okunur.",
  },
  noList: {
    en: "The JSON holds no list of rows. Save it with one object or array for each row, such as [[1, 2], [3, 4]].",
    tr: "JSON içinde bir satır listesi yok. Her satır için bir nesne ya da dizi olacak biçimde kaydedin; örneğin [[1, 2], [3, 4]].",
  },
  invalidJson: {
    en: "It is not valid JSON: {reason}. Brackets must close and names need double quotes; comments, NaN and a comma before a closing bracket are not allowed.",
    tr: "Dosya geçerli JSON değil: {reason}. Parantezler kapanmalı, adlar çift tırnak içinde olmalı; yorum, NaN ve kapanan parantezden önce virgül kullanılamaz.",
  },
} satisfies Record<string, Text>;

/** Why a guess has to be confirmed. */
export const QUESTIONS = {
  unnamed: {
    en: "No column name was recognised, so the columns were guessed from their values.",
    tr: "Sütun adları tanınmadığı için sütunlar değerlerine bakılarak tahmin edildi.",
  },
  twoColumns: {
    en: "{these} and {those} could mean the same thing. Check which one describes the items.",
    tr: "{these} ile {those} aynı anlama gelebilir. Nesneleri hangisinin tanımladığını kontrol edin.",
  },
  twoReadings: {
    en: "The items could be read from {these}, or from {those}.",
    tr: "Nesneler {these} sütunlarından da okunabilir, {those} sütunlarından da.",
  },
  misfit: {
    en: "{these} may not describe the same object as {those}, or may use another unit.",
    tr: "{these}, {those} ile aynı şeye ait ya da aynı birimde olmayabilir.",
  },
  rowNames: {
    en: "The rows have one more field than the header, and it is not certain which field has no name.",
    tr: "Satırlardaki alan sayısı sütun adlarından bir fazla. Hangi alanın adsız olduğu anlaşılmıyor.",
  },
  lists: {
    en: "The file has several lists with coordinates, and only one can be opened.",
    tr: "Dosyada koordinat içeren birden çok liste var, ama yalnızca biri açılabilir.",
  },
  flat: {
    en: "The file is a flat list of numbers, which could be points, circles or boxes.",
    tr: "Dosya düz bir sayı listesi. Bu sayılar nokta da olabilir, daire ya da kutu da.",
  },
} satisfies Record<string, Text>;

/** Why a row was left out. */
export const FAULTS = {
  missing: { en: "{column} is empty", tr: "{column} boş" },
  notNumber: { en: "{column} is “{text}”, not a number", tr: "{column} değeri “{text}” bir sayı değil" },
  notUtf8: {
    en: "{column} is “{text}”, with a character that is not UTF-8; save the file as CSV (UTF-8)",
    tr: "{column} değeri “{text}” UTF-8 olmayan bir karakter içeriyor; dosyayı CSV (UTF-8) olarak kaydedin",
  },
  tooLarge: { en: "a coordinate is beyond ±1e100", tr: "koordinatlardan biri ±1e100 sınırının dışında" },
  negativeSize: { en: "the width or height is negative", tr: "genişlik ya da yükseklik negatif" },
  negativeRadius: { en: "the radius or diameter is negative", tr: "yarıçap ya da çap negatif" },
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
  noGeometry: { en: "it has no geometry", tr: "geometrisi yok" },
  damagedGeometry: {
    en: "its geometry is cut short or damaged, or is neither WKT nor GeoJSON",
    tr: "geometrisi eksik, bozuk ya da WKT ve GeoJSON dışında bir biçimde",
  },
  unsupportedGeometry: {
    en: "its geometry is written as {type}, which is not supported; save it as WKT with straight edges",
    tr: "geometrisi desteklenmeyen {type} biçiminde; düz kenarlı WKT olarak kaydedin",
  },
  tileset: {
    en: "its tile’s alignment and offset are in a tileset file; export the map with “Embed tilesets”",
    tr: "karosunun hizalaması ve kaydırması ayrı bir karo seti dosyasında; haritayı “Embed tilesets” seçeneğiyle dışa aktarın",
  },
  sizelessTile: {
    en: "it is a tile with no width or height; give it a size in Tiled",
    tr: "genişliği ya da yüksekliği olmayan bir karo; Tiled’da ona bir boyut verin",
  },
  orientation: {
    en: "maps with the orientation “{text}” are not supported",
    tr: "“{text}” yönelimli haritalar desteklenmiyor",
  },
  template: {
    en: "its shape is in a template file; export the map with “Detach templates”",
    tr: "şekli bir şablon dosyasında; haritayı “Detach templates” seçeneğiyle dışa aktarın",
  },
} satisfies Record<string, Text>;
