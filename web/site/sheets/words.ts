import type { Text } from "../../player/words.ts";

export const WORDS = {
  title: { en: "Exercise sheets", tr: "Alıştırma kâğıtları" },
  lead: {
    en: "Print exercises to solve by hand, along with their answer keys. Each group gets different numbers.",
    tr: "Elle çözülecek alıştırmaları ve cevap anahtarlarını yazdırın. Her grubun sayıları farklıdır.",
  },
  exercises: { en: "Exercises", tr: "Alıştırmalar" },
  own: {
    en: "To add your own examples, paste their tags or links from “Export”. Every group gets the same ones.",
    tr: "Kendi örneklerinizi eklemek için “Dışa aktar” ile aldığınız etiketleri ya da bağlantıları yapıştırın. Bunlar her grupta aynı olur.",
  },
  groups: { en: "Groups", tr: "Grup sayısı" },
  seed: { en: "Random seed of group 1", tr: "1. grubun tohumu (seed)" },
  lang: { en: "Language", tr: "Dil" },
  paper: { en: "Paper", tr: "Kâğıt" },
  print: { en: "Pages", tr: "Sayfalar" },
  printNow: { en: "Print", tr: "Yazdır" },

  group: { en: "Group {group}", tr: "Grup {group}" },
  keyOf: { en: "Answer key, group {group}", tr: "Cevap anahtarı, grup {group}" },
  name: { en: "Name:", tr: "Ad soyad:" },
  seedIs: { en: "seed {seed}", tr: "tohum {seed}" },

  nothingChosen: { en: "Choose at least one exercise.", tr: "En az bir alıştırma seçin." },
  tooMany: {
    en: "At most {most} exercises can be printed at a time, so this page stops after {groups|group|groups}. To print the rest, set the random seed to {nextSeed}.",
    tr: "Bir seferde en çok {most} alıştırma yazdırılabildiği için aşağıda {groups} grup var. Kalan grupları yazdırmak için tohumu {nextSeed} yapın.",
  },
  notAnExample: {
    en: "“{entry}” was left out, because it is not a tag or a link for one of these demos: {valid}.",
    tr: "“{entry}” atlandı, çünkü şu demolardan birinin etiketi ya da bağlantısı değil: {valid}.",
  },
} satisfies Record<string, Text>;

export const OPTIONS = {
  lang: { en: { en: "English", tr: "English" }, tr: { en: "Türkçe", tr: "Türkçe" } },
  paper: { a4: { en: "A4", tr: "A4" }, letter: { en: "Letter", tr: "Letter" } },
  print: {
    both: { en: "Questions, then keys", tr: "Sorular, sonra anahtarlar" },
    questions: { en: "Questions only", tr: "Yalnızca sorular" },
    keys: { en: "Keys only", tr: "Yalnızca anahtarlar" },
  },
} satisfies Record<string, Record<string, Text>>;
