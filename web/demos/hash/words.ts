import { OWN_REFERENCE } from "../../kit/example/words.ts";
import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Spatial hash", tr: "Uzaysal hash" },
  summary: {
    en: "Where do the cells live? In an array with a slot for every cell, or in a dictionary that has only those in use. Either one knows only what it was last told.",
    tr: "Hücreler nerede tutulur? Her hücreye bir göz ayıran bir dizide ya da yalnızca dolu hücreleri tutan bir sözlükte. İkisi de yalnızca kendisine en son söyleneni bilir.",
  },
  description: {
    en: "Numbered balls in numbered cells and, beside them, the list of balls that is kept for each cell.",
    tr: "Numaralı hücrelerde numaralı toplar; yanlarında her hücre için tutulan top listesi.",
  },
  hint: { en: "Drag ball 3.", tr: "3 numaralı topu sürükleyin." },
};

export const SCENES = {
  dictionary: { label: { en: "A dictionary", tr: "Sözlük" } },
  array: { label: { en: "An array", tr: "Dizi" } },
  stale: { label: { en: "A stale entry", tr: "Bayat kayıt" } },
};

export const WORDS = {
  entries: { en: "{|ball|balls} filed", tr: "top yazıldı" },
  keys: { en: "{|key|keys}", tr: "anahtar" },
  used: { en: "of 20 slots in use", tr: "dolu göz (20 gözden)" },
  dictionary: { en: '"column,row" → balls', tr: '"sütun,satır" → toplar' },
  array: { en: "slot = row × 5 + column", tr: "göz = satır × 5 + sütun" },
  ball: { en: "ball {ball} at {at}", tr: "{at} konumundaki {ball} top" },
  slot: { en: "{y} × 5 + {x} = {slot}", tr: "{y} × 5 + {x} = {slot}" },

  builtDictionary: {
    en: "A cell gets a key when its first ball arrives: {keys|key|keys} for {entries|ball|balls}. Empty cells cost nothing, and a column may be negative, so the world needs no edge.",
    tr: "Bir hücre, ilk topu gelince anahtar alır: {entries} top için {keys} anahtar. Boş hücreler yer tutmaz, sütun eksi de olabilir; dünyaya sınır gerekmez.",
  },
  builtArray: {
    en: "Every cell has a slot, found with one multiplication. But {empty} of the 20 are empty, and the world must end where the array does.",
    tr: "Her hücrenin bir gözü var ve tek çarpmayla bulunur. Ama 20 gözden {empty} tanesi boş; dünya da dizinin bittiği yerde bitmek zorunda.",
  },
  start: {
    en: "The cells are {size} wide, and no ball is filed yet.",
    tr: "Hücre boyu {size}; henüz hiçbir top yazılmadı.",
  },
  floors: { en: "Ball {ball} is at {at}: {x} and {y}.", tr: "{ball} top {at} konumunda: {x} ve {y}." },
  newKey: {
    en: 'There is no key "{key}" yet, so make its list and add the ball.',
    tr: '"{key}" anahtarı henüz yok: listesini aç ve topu ekle.',
  },
  oldKey: {
    en: 'The key "{key}" has a list: add the ball to it.',
    tr: '"{key}" anahtarının listesi var: topu ona ekle.',
  },
  inSlot: { en: "Its slot is {sum}.", tr: "Gözü: {sum}." },
  howManyLists: {
    en: "Each ball is filed in the list of its cell. How many lists are used?",
    tr: "Her top, hücresinin listesine yazılır. Kaç liste kullanılır?",
  },
  dictionaryTask: {
    en: "Insert the balls into a spatial hash in the order listed. For each, work out its column and row, and write its key and that key’s list afterwards.",
    tr: "Topları verilen sırayla uzaysal hash’e ekleyin. Her topun sütununu ve satırını hesaplayın; anahtarını ve o anahtarın son listesini yazın.",
  },
  arrayTask: {
    en: "Insert the balls into the array in the order listed. For each, work out its column, its row and its slot, and write that slot’s list afterwards.",
    tr: "Topları verilen sırayla diziye ekleyin. Her topun sütununu, satırını ve gözünü hesaplayın; o gözün son listesini yazın.",
  },
  storedAt: { en: "Ball 3 was inserted at {from}.", tr: "3 numaralı top {from} konumundayken eklendi." },
  whichSlot: {
    en: "The cells are 50 wide, 5 to a row. Click the slot of the array that {what} goes in.",
    tr: "Hücre boyu 50, her satırda 5 hücre var. {what} dizinin hangi gözüne girer? Tıklayın.",
  },

  searched: {
    en: "The search looks up {cells|key|keys} and gets {tests|candidate|candidates}. The exact test keeps {found}.",
    tr: "Arama {cells} anahtara bakar. Listeleri {tests} aday verir; kesin testten {found} tanesi geçer.",
  },
  scanned: {
    en: "The search tests {tests|ball|balls} and finds {found}.",
    tr: "Arama {tests} topu test eder ve {found} tanesini bulur.",
  },
  present: {
    en: 'Look up "{key}": its list gives the next candidates.',
    tr: '"{key}" anahtarına bak: listesindekiler aday.',
  },
  absent: {
    en: 'Look up "{key}": there is no such key, so the cell is empty.',
    tr: '"{key}" anahtarına bak: böyle bir anahtar yok, yani hücre boş.',
  },
  inside: { en: "Ball {ball} is within the radius: found.", tr: "{ball} top yarıçapın içinde: bulundu." },
  outside: {
    en: "Ball {ball} was a candidate, but it is too far away.",
    tr: "{ball} top adaydı, ama yarıçapın dışında.",
  },
  searchHint: {
    en: "The circle follows the pointer. Ball 3 can be dragged.",
    tr: "Daire imleci izler. 3 numaralı topu sürükleyebilirsiniz.",
  },
  howManyKeys: { en: "How many keys does this search look up?", tr: "Bu arama kaç anahtara bakar?" },

  before: {
    en: 'Ball 3 is filed under "{old}". Now it moves.',
    tr: '3 numaralı top "{old}" altında kayıtlı. Şimdi hareket ediyor.',
  },
  stale: {
    en: 'Ball 3 has moved to cell "{now}", but nobody told the dictionary: its entry under "{old}" is stale.',
    tr: '3 numaralı top "{now}" hücresine geçti, ama sözlüğün haberi yok: "{old}" altındaki kaydı bayatladı.',
  },
  stayed: {
    en: 'Ball 3 has moved, but it is still in cell "{old}", so its entry holds.',
    tr: '3 numaralı top hareket etti, ama hâlâ "{old}" hücresinde; kaydı geçerli.',
  },
  missed: {
    en: 'A search round the ball never looks up "{old}", so it misses the ball.',
    tr: 'Topun çevresindeki arama "{old}" anahtarına hiç bakmaz; bu yüzden topu kaçırır.',
  },
  lucky: {
    en: 'A search round the ball happens to look up "{old}", and finds it. Small moves hide the bug.',
    tr: 'Topun çevresindeki arama "{old}" anahtarına da baktığı için topu bulur. Küçük hareketler hatayı gizler.',
  },
  refiled: {
    en: 'The cure is to clear the dictionary and insert every ball again, or to remove and reinsert the one that moved. Ball 3 is now under "{now}".',
    tr: 'Çaresi, sözlüğü boşaltıp bütün topları yeniden eklemek ya da yalnızca hareket edeni silip yeniden eklemektir. 3 numaralı top artık "{now}" altında.',
  },
  cured: { en: "The same search now finds ball 3.", tr: "Aynı arama artık 3 numaralı topu buluyor." },
  stillFound: {
    en: "The same search finds ball 3 again, and now it would after any move.",
    tr: "Aynı arama 3 numaralı topu yine buluyor; artık top nereye giderse gitsin bulur.",
  },
  isFound: {
    en: "Ball 3 has moved to {to}, and the dictionary was not told. Does a search with radius 30 around the ball find it?",
    tr: "3 numaralı top {to} konumuna gitti, sözlüğe haber verilmedi. Topun çevresinde 30 yarıçaplı bir arama onu bulur mu?",
  },
  covers: {
    en: 'The search covers "{old}", where the ball is stored.',
    tr: 'Arama, topun kayıtlı olduğu "{old}" hücresini kapsar.',
  },
  passesBy: {
    en: 'The search does not cover "{old}", where the ball is stored.',
    tr: 'Arama, topun kayıtlı olduğu "{old}" hücresini kapsamaz.',
  },
  yes: { en: "Yes", tr: "Evet" },
  no: { en: "No", tr: "Hayır" },
  moves: { en: "move", tr: "hareket" },
  search: { en: "search", tr: "arama" },
  refile: { en: "file again", tr: "yeniden yaz" },
  path: { en: "{from} → {to}", tr: "{from} → {to}" },
  lost: { en: "missed", tr: "kaçtı" },
} satisfies Record<string, Text>;

export const LEGEND = {
  newest: { label: { en: "just filed", tr: "yeni yazılan" }, mark: "target", color: "blue" },
  moved: { label: { en: "ball 3", tr: "3 numaralı top" }, mark: "target", color: "blue" },
  stale: { label: { en: "stale entry", tr: "bayat kayıt" }, mark: "tint", color: "red" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: `Seven balls in cells of 50, and the lists that they are filed in. A ball is a point here. Seed 1 gives the worked
example, and any other scatters all but ball 3.`,
  attributes: {
    phase:
      "in `dictionary` and `own`, the steps of `build` insert a ball each, and those of `query` search a circle. In `dictionary` it has radius 30 and follows the pointer",
    "cell-size": "in `own`, the side of a cell",
    ball: "where ball 3 is. In `stale` it was filed at (112, 62)",
  },
  scenes: {
    dictionary: "a `SpatialHash`, with a key for each cell in use",
    array: "a `Grid` of 5 × 4 cells, with a slot for each",
    own: OWN_REFERENCE,
    stale: "ball 3 moves and the hash is not told. The steps move it, search, file it again and search again",
  },
  readout: {
    "entries lists": "the balls filed so far, and the cells that hold any",
    "cellsVisited tests found": "the search's counts up to the current step; 0 with no search",
  },
};
