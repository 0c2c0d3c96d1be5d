import type { Text } from "../../player/index.ts";

export interface Question {
  text: Text;
  /** `proof` is the one that shows best why the option is right or wrong. */
  options: { text: Text; why: Text; proof: number }[];
  right: number;
  /** The names of the pictures that follow the answer. */
  proofs: Text[];
}

const boss: Question = {
  text: {
    en: "A grid’s cells are sized for small bullets. Then comes a boss a third of the screen wide. What goes wrong?",
    tr: "Hücre boyu küçük mermilere göre seçilmiş. Ekranın üçte biri eninde bir dev gelirse ne ters gider?",
  },
  options: [
    {
      text: {
        en: "Nothing: one entry at its centre finds every hit",
        tr: "Hiçbir şey: merkezindeki tek kayıt her isabeti bulur",
      },
      why: {
        en: "A bullet looks only in the cells round it. One at the boss’s edge is far from its centre, and finds nothing there.",
        tr: "Mermi yalnızca çevresindeki hücrelere bakar. Devin kenarındaki mermi merkeze uzaktır; orada bir şey bulamaz.",
      },
      proof: 1,
    },
    {
      text: {
        en: "It takes many entries, or else hits are missed",
        tr: "Ya çok kayıt gerekir ya da isabetler gözden kaçar",
      },
      why: {
        en: "It must be filed in every cell that it covers, or bullets miss it. Keep it in a list of its own, or use a second grid or a tree.",
        tr: "Kapladığı her hücreye yazılmazsa mermiler onu bulamaz. Onu ayrı bir listede tutun ya da ikinci bir ızgara veya ağaç kullanın.",
      },
      proof: 0,
    },
    {
      text: {
        en: "Its cells fill up, and drop the bullets in them",
        tr: "Hücreleri dolar, içlerindeki mermiler silinir",
      },
      why: {
        en: "A cell is a list that grows, so nothing is dropped. The boss adds just one entry to each cell, but count those cells.",
        tr: "Hücre, uzayabilen bir listedir; hiçbir şey silinmez. Dev her hücreye tek kayıt ekler, ama o hücreleri bir sayın.",
      },
      proof: 0,
    },
    {
      text: {
        en: "The grid must test every bullet on screen against it",
        tr: "Izgara, ekrandaki her mermiyi devle test eder",
      },
      why: {
        en: "Only the bullets in the boss’s cells are tested against it. The grid still rules out the rest: the cost lies elsewhere.",
        tr: "Yalnızca devin hücrelerindeki mermiler onunla test edilir. Izgara ötekileri yine eler; maliyet başka yerde.",
      },
      proof: 0,
    },
  ],
  right: 1,
  proofs: [
    { en: "In every cell", tr: "Her hücrede" },
    { en: "In one cell", tr: "Tek hücrede" },
    { en: "In its own list", tr: "Ayrı listede" },
  ],
};

const pruning: Question = {
  text: {
    en: "A ray enters a BVH’s root, but misses the box of its child L. How many of the 5,000 objects below L are tested?",
    tr: "Işın bir BVH’nin köküne giriyor, ama L çocuğunun kutusunu ıskalıyor. L’nin altındaki 5.000 nesneden kaçı test edilir?",
  },
  options: [
    {
      text: { en: "About 12: one for each level of the tree", tr: "Yaklaşık 12: ağacın her düzeyi için bir tane" },
      why: {
        en: "Going down through the levels is what a ray does in a box that it enters. One that misses L never goes into it.",
        tr: "Işın yalnızca girdiği kutunun içinde düzey düzey iner. L’yi ıskalayan ışın ona hiç girmez.",
      },
      proof: 0,
    },
    {
      text: { en: "The few that lie closest to the ray", tr: "Yalnızca ışına en yakın birkaç tanesi" },
      why: {
        en: "No object sticks out of its node’s box. So even the closest one is out of the ray’s reach.",
        tr: "Hiçbir nesne düğümünün kutusundan taşmaz. En yakındaki bile ışının yolunda olamaz.",
      },
      proof: 0,
    },
    {
      text: {
        en: "All 5,000, since any of them might be hit",
        tr: "Hepsi, çünkü ışın herhangi birine çarpabilir",
      },
      why: {
        en: "That is brute force. They all lie inside L’s box, and the ray is nowhere inside it.",
        tr: "Bu, kaba kuvvet olurdu. Hepsi L’nin kutusunun içinde; ışın ise o kutuya hiç değmiyor.",
      },
      proof: 0,
    },
    {
      text: { en: "None, however close the ray passes", tr: "Hiçbiri, ışın ne kadar yakından geçse de" },
      why: {
        en: "The box holds them all, so a ray that misses it misses each of them. One box test prunes the whole branch.",
        tr: "Kutu hepsini sarar; onu ıskalayan ışın her birini ıskalar. Tek bir kutu testi bütün dalı budar.",
      },
      proof: 0,
    },
  ],
  right: 3,
  proofs: [{ en: "BVH", tr: "BVH" }],
};

const ships: Question = {
  text: {
    en: "5,000 ships sail in four fleets, each 2 km across, on a 300 km map. What keeps both memory and tests low?",
    tr: "300 km’lik haritada 5.000 gemi, 2 km çapında dört filoya toplanmış. Hangisi hem belleği hem test sayısını düşük tutar?",
  },
  options: [
    {
      text: { en: "A grid of small cells, 1 km wide", tr: "1 km’lik küçük hücreli bir ızgara" },
      why: {
        en: "The array needs 90,000 cells, nearly all of them open sea. And the few with ships are still crowded.",
        tr: "Dizi 90.000 hücre ister; neredeyse hepsi boş deniz. Gemi olan birkaç hücre ise yine kalabalık.",
      },
      proof: 0,
    },
    {
      text: { en: "A grid of large cells, 50 km wide", tr: "50 km’lik büyük hücreli bir ızgara" },
      why: {
        en: "That saves memory, but a whole fleet falls into one cell. Within it, this is brute force again.",
        tr: "Bellek azalır, ama bütün bir filo tek hücreye düşer. O hücrenin içinde bu yine kaba kuvvettir.",
      },
      proof: 1,
    },
    {
      text: { en: "A quadtree, 4 ships to a square", tr: "Kare kapasitesi 4 olan dörtlü ağaç" },
      why: {
        en: "It splits only where the ships are. Open sea stays in a few large squares, and each fleet gets many small ones.",
        tr: "Yalnızca gemilerin olduğu yerde bölünür. Boş deniz birkaç büyük karede kalır, her filoya çok sayıda küçük kare düşer.",
      },
      proof: 3,
    },
    {
      text: { en: "A spatial hash of 1 km cells", tr: "1 km’lik hücrelerle bir uzaysal hash" },
      why: {
        en: "A hash stores no empty cell, which cures the memory. But its cells are as crowded as the grid’s.",
        tr: "Hash boş hücre saklamaz; bu, bellek sorununu çözer. Ama hücreleri ızgaranınkiler kadar kalabalıktır.",
      },
      proof: 2,
    },
  ],
  right: 2,
  proofs: [
    { en: "1 km grid", tr: "1 km ızgara" },
    { en: "50 km grid", tr: "50 km ızgara" },
    { en: "Hash", tr: "Hash" },
    { en: "Quadtree", tr: "Dörtlü ağaç" },
  ],
};

export const QUESTIONS: Record<string, Question> = { boss, pruning, ships };
