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
    en: "A grid’s cells are sized for small bullets. A boss appears that is a third as wide as the screen. What goes wrong?",
    tr: "Hücre boyu küçük mermilere göre seçilmiş. Ekranın üçte biri genişliğinde bir dev gelirse hangi sorun çıkar?",
  },
  options: [
    {
      text: {
        en: "Nothing: one entry at its centre finds every hit",
        tr: "Sorun çıkmaz: merkezindeki tek kayıtla her isabet bulunur",
      },
      why: {
        en: "A bullet checks only nearby cells. A bullet at the boss’s edge is too far from the cell that stores the boss.",
        tr: "Mermi yalnızca çevresindeki hücrelere bakar. Devin kenarındaki bir mermi, merkezdeki hücreye bakmaz.",
      },
      proof: 1,
    },
    {
      text: {
        en: "The boss must be stored in very many cells",
        tr: "Devi çok sayıda hücreye tek tek eklemek gerekir",
      },
      why: {
        en: "It must be stored in every cell that it covers, or bullets will miss it. Keep it in a separate list, or use a second grid or a tree.",
        tr: "Kapladığı her hücreye eklenmezse mermiler onu bulamaz. Onu ayrı bir listede tutun ya da ikinci bir ızgara veya ağaç kullanın.",
      },
      proof: 0,
    },
    {
      text: {
        en: "Its cells overflow and lose their bullets",
        tr: "Hücreleri dolar, içlerindeki mermiler silinir",
      },
      why: {
        en: "A cell’s list can grow, so nothing is lost. The boss adds one entry to each cell, but how many cells does it cover?",
        tr: "Hücrenin listesi uzayabildiği için hiçbir şey silinmez. Dev her hücreye tek kayıt ekler, ama kaç hücre kaplıyor?",
      },
      proof: 0,
    },
    {
      text: {
        en: "The grid must test every bullet on screen against it",
        tr: "Izgara, ekrandaki her mermiyi devle test eder",
      },
      why: {
        en: "Only the bullets in the boss’s cells are tested against it. The grid still rules out the rest.",
        tr: "Yalnızca devin hücrelerindeki mermiler onunla test edilir. Izgara diğerlerini yine eler.",
      },
      proof: 0,
    },
  ],
  right: 1,
  proofs: [
    { en: "In every cell", tr: "Her hücrede" },
    { en: "In one cell", tr: "Tek hücrede" },
    { en: "In a separate list", tr: "Ayrı listede" },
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
        en: "The search goes down a level only inside a box that the ray enters, and this ray never enters L.",
        tr: "Arama yalnızca ışının girdiği kutularda alt düzeylere iner. Bu ışın ise L’ye hiç girmiyor.",
      },
      proof: 0,
    },
    {
      text: { en: "The few that lie closest to the ray", tr: "Yalnızca ışına en yakın birkaç tanesi" },
      why: {
        en: "No object sticks out of its node’s box, so the ray cannot hit even the closest one.",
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
        en: "Brute force would test them all. But they are all inside L’s box, and the ray never enters it.",
        tr: "Kaba kuvvet hepsini test ederdi. Ama hepsi L’nin kutusunun içinde ve ışın o kutuya hiç değmiyor.",
      },
      proof: 0,
    },
    {
      text: { en: "None, however close the ray passes", tr: "Hiçbiri, ışın çok yakından geçse bile" },
      why: {
        en: "They are all inside the box, so a ray that misses it misses them too. One box test prunes the whole subtree.",
        tr: "Hepsi kutunun içinde olduğundan kutuyu ıskalayan ışın onları da ıskalar. Tek bir test bütün alt ağacı budar.",
      },
      proof: 0,
    },
  ],
  right: 3,
  proofs: [{ en: "BVH", tr: "BVH" }],
};

const ships: Question = {
  text: {
    en: "5,000 ships sail in four fleets, each 2 km across, on a 300 km map. Which structure needs little memory and few tests?",
    tr: "300 km’lik haritada 5.000 gemi, 2 km çapında dört filoya toplanmış. Hangisi hem belleği hem test sayısını düşük tutar?",
  },
  options: [
    {
      text: { en: "A grid of small cells, 1 km wide", tr: "1 km’lik küçük hücreli bir ızgara" },
      why: {
        en: "The array needs 90,000 cells, and nearly all are empty. The few that have ships are still crowded.",
        tr: "Dizide 90.000 hücre olur ve neredeyse hepsi boştur. Gemi olan birkaç hücre ise yine kalabalıktır.",
      },
      proof: 0,
    },
    {
      text: { en: "A grid of large cells, 50 km wide", tr: "50 km’lik büyük hücreli bir ızgara" },
      why: {
        en: "That saves memory, but a whole fleet falls into one cell, where every ship is tested against every other.",
        tr: "Bellek azalır, ama bütün bir filo tek hücreye düşer ve o hücrede her gemi diğer hepsiyle test edilir.",
      },
      proof: 1,
    },
    {
      text: { en: "A quadtree with a capacity of 4", tr: "Kapasitesi 4 olan bir dörtlü ağaç" },
      why: {
        en: "It splits only where the ships are. Open sea stays in a few large nodes, and each fleet gets many small ones.",
        tr: "Yalnızca gemilerin olduğu yerde bölünür. Boş deniz birkaç büyük düğümde kalır, her filoya çok sayıda küçük düğüm düşer.",
      },
      proof: 3,
    },
    {
      text: { en: "A spatial hash of 1 km cells", tr: "1 km’lik hücrelerle bir uzaysal hash" },
      why: {
        en: "A hash stores no empty cells, which saves memory. But its cells are as crowded as the grid’s.",
        tr: "Hash boş hücreleri saklamadığı için az bellek kullanır. Ama hücreleri ızgaranınkiler kadar kalabalıktır.",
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
