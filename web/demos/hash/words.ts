import { OWN_REFERENCE } from "../../kit/example/words.ts";
import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Spatial hash", tr: "Uzaysal hash" },
  summary: {
    en: "A grid can be stored in an array, with a slot for every cell, or in a dictionary that holds only the occupied cells. Either must be updated when a ball moves.",
    tr: "Izgara, her hücreye yer ayıran bir dizide ya da yalnızca dolu hücreleri tutan bir sözlükte saklanabilir. Toplar hareket edince ikisini de güncellemek gerekir.",
  },
  description: {
    en: "Numbered balls lie in numbered cells. Each cell’s list of balls is shown beside them.",
    tr: "Numaralı hücrelerde numaralı toplar var. Yanlarında her hücrenin top listesi gösteriliyor.",
  },
  hint: { en: "Drag ball 3.", tr: "3 numaralı topu sürükleyin." },
};

export const SCENES = {
  dictionary: { label: { en: "A dictionary", tr: "Sözlük" } },
  array: { label: { en: "An array", tr: "Dizi" } },
  stale: { label: { en: "A stale entry", tr: "Eski kayıt" } },
};

export const WORDS = {
  entries: { en: "{|ball|balls} stored", tr: "top eklendi" },
  keys: { en: "{|key|keys}", tr: "anahtar" },
  used: { en: "of 20 slots in use", tr: "eleman dolu (toplam 20)" },
  dictionary: { en: '"column,row" → balls', tr: '"sütun,satır" → toplar' },
  array: { en: "slot = row × 5 + column", tr: "indis = satır × 5 + sütun" },
  ball: { en: "ball {ball} at {at}", tr: "{at} konumundaki {ball} top" },
  slot: { en: "{y} × 5 + {x} = {slot}", tr: "{y} × 5 + {x} = {slot}" },

  builtDictionary: {
    en: "The dictionary has {keys|key|keys} for {entries|ball|balls}, one for each occupied cell. Empty cells use no memory and keys can be negative, so the world can be unbounded.",
    tr: "Sözlükte her dolu hücre için bir anahtar, yani {entries} top için {keys} anahtar var. Boş hücreler yer tutmadığı için dünyanın sınırı olması gerekmez.",
  },
  builtArray: {
    en: "Every cell has a slot in the array, and one multiplication finds that slot. But {empty} of the 20 are empty, and the world cannot be larger than the array.",
    tr: "Her hücrenin dizideki yeri tek bir çarpmayla bulunur. Ama 20 elemandan {empty} tanesi boş. Üstelik dünya, dizinin kapladığı alandan büyük olamaz.",
  },
  start: {
    en: "The cells are {size} wide, and no ball has been inserted yet.",
    tr: "Hücre boyu {size}. Henüz hiçbir top eklenmedi.",
  },
  floors: {
    en: "Ball {ball} is at {at}. Its column is {x}, and its row is {y}.",
    tr: "{ball} top {at} konumunda. Sütunu {x}, satırı {y}.",
  },
  newKey: {
    en: 'There is no key "{key}" yet, so the ball starts a new list.',
    tr: '"{key}" anahtarı henüz olmadığı için yeni bir liste açılır.',
  },
  oldKey: {
    en: 'The key "{key}" already has a list, so the ball is added to it.',
    tr: 'Top, "{key}" anahtarının var olan listesine eklenir.',
  },
  inSlot: { en: "Its slot is {sum}.", tr: "Dizideki indisi {sum}." },
  howManyLists: {
    en: "Each ball is added to the list for its cell. How many lists are used?",
    tr: "Her top kendi hücresinin listesine eklenir. Kaç liste kullanılır?",
  },
  dictionaryTask: {
    en: "Insert the balls into a spatial hash in the order listed. For each ball, work out its column and row. Write down its key, and that key’s list after the insertion.",
    tr: "Topları verilen sırayla uzaysal hash’e ekleyin. Her topun sütununu ve satırını hesaplayın. Anahtarını ve o anahtarın eklemeden sonraki listesini yazın.",
  },
  arrayTask: {
    en: "Insert the balls into the array in the order listed. For each ball, work out its column, row and slot. Write down that slot’s list after the insertion.",
    tr: "Topları verilen sırayla diziye ekleyin. Her topun sütununu, satırını ve indisini hesaplayın. O indisteki listenin eklemeden sonraki hâlini yazın.",
  },
  storedAt: { en: "Ball 3 was inserted at {from}.", tr: "3 numaralı top {from} konumundayken eklendi." },
  whichSlot: {
    en: "The cells are 50 wide, with 5 cells in each row. Click the array slot for {what}.",
    tr: "Hücre boyu 50 ve her satırda 5 hücre var. {what} dizinin hangi elemanına eklenir? Tıklayın.",
  },

  searched: {
    en: "The search looks up {cells|key|keys} and gets {tests|candidate|candidates}. The exact test keeps {found}.",
    tr: "Arama {cells} anahtara bakar ve {tests} aday bulur. Bunlardan {found} tanesi kesin testten geçer.",
  },
  scanned: {
    en: "The search tests {tests|ball|balls} and finds {found}.",
    tr: "Arama {tests} topu test eder ve {found} tanesini bulur.",
  },
  present: {
    en: 'Look up "{key}". The balls in its list are candidates.',
    tr: '"{key}" anahtarına bakılır. Listesindeki toplar adaydır.',
  },
  absent: {
    en: 'Look up "{key}". There is no such key, so the cell is empty.',
    tr: '"{key}" anahtarına bakılır. Böyle bir anahtar olmadığına göre hücre boştur.',
  },
  inside: {
    en: "Ball {ball} is within the radius, so it is a hit.",
    tr: "{ball} top dairenin içinde, yani bir isabet.",
  },
  outside: {
    en: "Ball {ball} was a candidate, but it is too far away.",
    tr: "{ball} top adaydı, ama dairenin dışında.",
  },
  searchHint: {
    en: "The circle follows the pointer. You can drag ball 3.",
    tr: "Daire imleci izler. 3 numaralı topu sürükleyebilirsiniz.",
  },
  howManyKeys: { en: "How many keys does this search look up?", tr: "Bu arama kaç anahtara bakar?" },

  before: {
    en: 'Ball 3 is stored under "{old}". Now it moves.',
    tr: '3 numaralı top "{old}" anahtarında kayıtlı. Şimdi hareket edecek.',
  },
  stale: {
    en: 'Ball 3 has moved to cell "{now}", but the dictionary was not updated. Its entry under "{old}" is stale.',
    tr: '3 numaralı top "{now}" hücresine geçti, ama sözlük güncellenmedi. Top hâlâ "{old}" anahtarında kayıtlı.',
  },
  stayed: {
    en: 'Ball 3 has moved, but it is still in cell "{old}", so its entry is still correct.',
    tr: '3 numaralı top hareket etti, ama "{old}" hücresinden çıkmadığı için kaydı hâlâ doğru.',
  },
  missed: {
    en: 'A search around the ball never looks up "{old}", so it misses the ball.',
    tr: 'Topun çevresinde yapılan arama "{old}" anahtarına bakmadığı için topu bulamaz.',
  },
  lucky: {
    en: 'A search around the ball happens to look up "{old}" and finds it. A small move can hide the bug.',
    tr: 'Topun çevresindeki arama "{old}" anahtarına da baktığı için topu bulur. Küçük hareketler hatayı gizler.',
  },
  refiled: {
    en: 'To fix this, remove the ball and insert it again, or clear the dictionary and insert every ball. Ball 3 is now under "{now}".',
    tr: 'Çözüm, topu silip yeniden eklemek ya da sözlüğü boşaltıp bütün topları baştan eklemektir. 3 numaralı top artık "{now}" anahtarında kayıtlı.',
  },
  cured: { en: "The same search now finds ball 3.", tr: "Aynı arama artık 3 numaralı topu buluyor." },
  stillFound: {
    en: "The same search finds ball 3 again. With the update, it would find the ball after any move.",
    tr: "Aynı arama 3 numaralı topu yine buluyor. Sözlük güncellendiği sürece top nereye giderse gitsin bulunur.",
  },
  isFound: {
    en: "Ball 3 has moved to {to}, and the dictionary was not updated. Does a search with radius 30 around the ball find it?",
    tr: "3 numaralı top {to} konumuna gitti, ama sözlük güncellenmedi. Topun çevresinde 30 yarıçaplı bir arama onu bulur mu?",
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
  refile: { en: "reinsert", tr: "yeniden ekle" },
  path: { en: "{from} → {to}", tr: "{from} → {to}" },
  lost: { en: "missed", tr: "kaçtı" },
} satisfies Record<string, Text>;

export const LEGEND = {
  newest: { label: { en: "just inserted", tr: "yeni eklenen" }, mark: "target", color: "blue" },
  moved: { label: { en: "ball 3", tr: "3 numaralı top" }, mark: "target", color: "blue" },
  stale: { label: { en: "stale entry", tr: "eski kayıt" }, mark: "tint", color: "red" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: `Shows how seven balls are stored in cells 50 wide. Each ball is treated as a point. Seed 1 gives the worked
example, and any other seed scatters every ball except ball 3.`,
  attributes: {
    phase:
      "in `dictionary` and `own`, `build` inserts one ball per step and `query` searches a circle. In `dictionary` the circle has radius 30 and follows the pointer",
    "cell-size": "in `own`, the width of a cell",
    ball: "where ball 3 is. In `stale` it was inserted at (112, 62)",
  },
  scenes: {
    dictionary: "a `SpatialHash`, with a key for each occupied cell",
    array: "a `Grid` of 5 × 4 cells, with a slot for each",
    own: OWN_REFERENCE,
    stale: "ball 3 moves and the hash is not updated. The steps move it, search, reinsert it and search again",
  },
  readout: {
    "entries lists": "the balls inserted so far, and the occupied cells",
    "cellsVisited tests found": "the search's counts up to the current step; 0 with no search",
  },
};
