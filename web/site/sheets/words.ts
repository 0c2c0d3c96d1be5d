import type { Text } from "../../player/words.ts";

export const WORDS = {
  title: { en: "Exercise sheets", tr: "Alıştırma kâğıtları" },
  lead: {
    en: "Print exercises to work by hand, with different numbers for each group, and their answer keys.",
    tr: "Elle çözülecek alıştırmaları ve cevap anahtarlarını yazdırın. Her grubun sayıları farklıdır.",
  },
  exercises: { en: "Exercises", tr: "Alıştırmalar" },
  own: {
    en: "Your own examples, the same for every group. Paste their tags or links from “Take away”.",
    tr: "Kendi örnekleriniz (her grupta aynı). “Dışa aktar”ın verdiği etiketleri ya da bağlantıları yapıştırın.",
  },
  groups: { en: "Groups", tr: "Grup sayısı" },
  seed: { en: "First seed", tr: "İlk tohum" },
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
    en: "At most {most} exercises are printed at a time, so this page stops after {groups|group|groups}. Print the others afterwards, with {nextSeed} as the first seed.",
    tr: "Bir seferde en çok {most} alıştırma yazdırılır; bu yüzden aşağıda {groups} grup var. Kalan grupları ilk tohumu {nextSeed} yaparak ayrıca yazdırın.",
  },
  notAnExample: {
    en: "“{entry}” was left out. It must be a tag or a link of one of these demos: {valid}.",
    tr: "“{entry}” atlandı. Şu demolardan birinin etiketi ya da bağlantısı olmalıdır: {valid}.",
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
