import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  addScattered: { en: "+100 scattered", tr: "+100 dağınık" },
  addClustered: { en: "+100 clustered", tr: "+100 kümeli" },
  clear: { en: "Clear", tr: "Temizle" },
  points: { en: "{|point|points}", tr: "nokta" },
  examined: { en: "{|point|points} examined", tr: "incelenen nokta" },
  neverOpened: { en: "{|branch|branches} never opened", tr: "hiç açılmayan dal" },
  found: { en: "found", tr: "bulunan" },
  listed: { en: "{name} = {at}", tr: "{name} = {at}" },

  query: {
    en: "{pruned|branch|branches} out of reach stayed closed. Only {examined} of {points|point|points} had to be examined to find the {found} inside.",
    tr: "Sorgunun ulaşamadığı {pruned} dal hiç açılmadı. İçerideki {found} noktayı bulmak için {points} noktadan yalnızca {examined} tanesi incelendi.",
  },
  empty: { en: "The tree is empty. Click to add a point.", tr: "Ağaç boş. Nokta eklemek için tıklayın." },
  heap: {
    en: "No split can part points that share one spot: the tree stops at depth 8 with {fullest} in one leaf. A query that reaches that leaf examines them all.",
    tr: "Aynı yerdeki noktaları hiçbir bölme ayıramaz: ağaç, bir yaprakta {fullest} noktayla 8. derinlikte durur. O yaprağa ulaşan sorgu hepsini inceler.",
  },
  question: {
    en: "Points in the tree: {points}. How many must the query examine?",
    tr: "Ağaçta {points} nokta var. Sorgu bunlardan kaçını incelemek zorunda?",
  },

  stepStart: {
    en: "Which of the {points} points lie inside? The search starts at the root.",
    tr: "{points} noktadan hangileri içeride? Arama kökten başlar.",
  },
  enterBranch: {
    en: "The query reaches the square from {from} to {to}: open it and try its four children.",
    tr: "Sorgu {from} – {to} karesine ulaşıyor: kareyi aç, dört çocuğuna bak.",
  },
  enterLeaf: {
    en: "The query reaches the leaf from {from} to {to}, which holds {count|point|points}.",
    tr: "Sorgu {from} – {to} yaprağına ulaşıyor; içinde {count} nokta var.",
  },
  pruneFar: {
    en: "The square from {from} to {to} is {distance} from the centre, beyond the radius of {radius}: prune it.",
    tr: "{from} – {to} karesinin merkeze uzaklığı {distance}, yarıçap ise {radius}: kareyi buda.",
  },
  pruneApart: {
    en: "The square from {from} to {to} does not meet the box: prune it.",
    tr: "{from} – {to} karesi kutuya değmiyor: kareyi buda.",
  },
  inside: { en: "Point {name} at {at} is inside: found.", tr: "{at} konumundaki {name} noktası içeride: bulundu." },
  outside: { en: "Point {name} at {at} is outside.", tr: "{at} konumundaki {name} noktası dışarıda." },

  built: {
    en: "Points live in leaves. A leaf holds up to {capacity}, and splits into four when one more arrives. Step through to watch the tree grow.",
    tr: "Noktalar yapraklarda durur. Bir yaprak en çok {capacity} nokta alır; bir tane daha gelince dörde bölünür. Ağacın büyümesini adım adım izleyin.",
  },
  buildStart: {
    en: "The tree starts as one empty square, with room for {capacity|point|points}.",
    tr: "Ağaç, {capacity} noktalık yeri olan tek bir boş kareyle başlar.",
  },
  insert: {
    en: "Insert {name} at {at}: its leaf now holds {count}, and the capacity is {capacity}.",
    tr: "{name} noktasını {at} konumuna ekle: yaprağında artık {count} nokta var, kapasite {capacity}.",
  },
  split: {
    en: "Insert {name} at {at}: that is one more than the capacity of {capacity}, so its square splits into four.",
    tr: "{name} noktasını {at} konumuna ekle: kapasite ({capacity}) aşıldı, kare dörde bölünür.",
  },
  splitAgain: {
    en: "Insert {name} at {at}: that is one more than the capacity of {capacity}, and it takes {splits} splits to spread the points out.",
    tr: "{name} noktasını {at} konumuna ekle: kapasite ({capacity}) aşıldı; noktaları dağıtmak için {splits} kez bölmek gerekir.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  skipped: { label: { en: "skipped", tr: "atlanan" }, mark: "dot", color: "grey" },
  examined: { label: { en: "examined", tr: "incelenen" }, mark: "diamond", color: "amber" },
  found: { label: { en: "inside", tr: "içeride" }, mark: "target", color: "green" },
  opened: { label: { en: "opened leaf", tr: "açılan yaprak" }, mark: "tint", color: "amber" },
  pruned: { label: { en: "pruned", tr: "budanan" }, mark: "cross", color: "muted" },
  newest: { label: { en: "just inserted", tr: "yeni eklenen" }, mark: "target", color: "blue" },
} satisfies Record<string, LegendEntry>;
