import { lab, type Part, practice, prediction, quiz } from "./chapter.ts";

export const BVH: Part = {
  title: { en: "Bounding volume hierarchy", tr: "Sınırlayıcı hacim hiyerarşisi" },
  short: { en: "BVH", tr: "BVH" },
  chapters: [
    {
      id: "bvh-build",
      core: true,
      title: { en: "By hand: build a BVH", tr: "Elle izleme: BVH’yi kurma" },
      goal: { en: "Group objects, where a quadtree divides space.", tr: "Uzayı bölmek yerine nesneleri gruplamak." },
      text: {
        en: "A bounding volume hierarchy (BVH) wraps all the objects in an axis-aligned box (AABB), sorts them along its longer side, and gives half to each child. Two or fewer make a leaf. Step, and see that each object ends in exactly one leaf, whatever its size.",
        tr: "Sınırlayıcı hacim hiyerarşisi (BVH) bütün nesneleri eksenlere hizalı bir kutuya (AABB) alır, kutunun uzun kenarı boyunca sıralar ve her çocuğa yarısını verir. En çok iki nesne bir yaprak olur. Adım adım ilerleyin: boyu ne olursa olsun her nesne tek bir yaprağa düşer.",
      },
      shows: "bvh",
      setUp: {
        scene: "own",
        items: "1:0.5,1,1.5,2 2:1.5,2.5,2.5,3.5 4:3.5,1.5,4.5,2.5 7:6.5,1,7.5,2 8:7.5,2.5,8.5,3.5 9:8.5,1,9.5,2",
        world: "0,0,11,5",
        phase: "build",
        table: "",
        step: "0",
        controls: "tree",
      },
      steps: 3,
      check: {
        ask: {
          en: "A wide node holds centres at x = 1, 2, 3 and 20. How is it split?",
          tr: "Geniş bir düğümdeki merkezler x = 1, 2, 3 ve 20’de. Düğüm nasıl bölünür?",
        },
        answers: [
          {
            label: "{1, 2, 3} {20}",
            why: {
              en: "That halves the space, as a quadtree would. This BVH halves the list.",
              tr: "Bu, dörtlü ağaç gibi uzayı ikiye böler. Bu BVH ise listeyi ikiye böler.",
            },
          },
          {
            label: "{1, 2} {3, 20}",
            right: true,
            why: {
              en: "Each child gets half of the sorted list, so the tree stays balanced wherever the objects lie.",
              tr: "Her çocuk sıralı listenin yarısını alır; nesneler nerede olursa olsun ağaç dengeli kalır.",
            },
          },
          {
            label: "{1, 3} {2, 20}",
            why: {
              en: "Sort first. Neighbours belong together, so that their box is small.",
              tr: "Önce sıralayın. Kutuları küçük olsun diye komşular bir arada kalmalıdır.",
            },
          },
        ],
      },
    },
    {
      id: "slab-trace",
      title: { en: "By hand: a ray and a box", tr: "Elle izleme: ışın ve kutu" },
      goal: { en: "Do the slab test.", tr: "Dilim testini yapmak." },
      text: {
        en: "A ray runs from t = 0 to t = 1. On each axis, two divisions say when it is between the box’s sides, as in (4 − 0) / 10 = 0.4. It hits if the latest entry is no later than the earliest exit. Step through this box, and then change the scene to see a miss.",
        tr: "Işın t = 0’dan t = 1’e gider. Her eksende iki bölme işlemi, ışının ne zaman kutunun kenarları arasında olduğunu verir: (4 − 0) / 10 = 0,4 gibi. En geç giriş en erken çıkıştan sonra değilse ışın çarpar. Bu kutuyu adım adım izleyin; sonra sahneyi değiştirip bir ıska görün.",
      },
      shows: "slab",
      setUp: { table: "", step: "0", controls: "scene" },
      steps: 3,
      check: {
        ask: {
          en: "A ray is in the x slab from t = 0.2 to 0.5, and in the y slab from 0.3 to 0.9. Where does it hit?",
          tr: "Işın t = 0,2 ile 0,5 arasında x diliminde, 0,3 ile 0,9 arasında y diliminde. Nerede çarpar?",
        },
        answers: [
          {
            label: { en: "t = 0.2", tr: "t = 0,2" },
            why: {
              en: "It is not yet in the y slab then. It must be in both at once.",
              tr: "O anda henüz y diliminde değil. Aynı anda ikisinde de olmalıdır.",
            },
          },
          {
            label: { en: "t = 0.3", tr: "t = 0,3" },
            right: true,
            why: {
              en: "It enters at max(0.2, 0.3) = 0.3, before it leaves at min(0.5, 0.9) = 0.5.",
              tr: "Giriş max(0,2; 0,3) = 0,3; bu da min(0,5; 0,9) = 0,5 olan çıkıştan öncedir.",
            },
          },
          {
            label: { en: "It misses", tr: "Iskalar" },
            why: {
              en: "The two ranges share 0.3 to 0.5. A miss is when they share nothing.",
              tr: "İki aralık 0,3 ile 0,5 arasında çakışır. Işın yalnızca aralıklar hiç çakışmazsa ıskalar.",
            },
          },
        ],
      },
    },
    {
      id: "bvh",
      core: true,
      title: { en: "The BVH at work", tr: "BVH iş başında" },
      goal: { en: "See when a tree pays.", tr: "Ağacın ne zaman kazandırdığını görmek." },
      text: {
        en: "Aim the ray. A slab test says whether it hits a box, and if it misses, the whole subtree is skipped. Raise the shown depth from 0 to 5. Then compare the tests for 8 objects and for 60.",
        tr: "Işınla nişan alın. Bir kutuya çarpıp çarpmadığı dilim testiyle bulunur; ıskaladığı kutu, içindeki her şeyle birlikte atlanır. Gösterilen derinliği 0’dan 5’e çıkarın. Sonra 8 ve 60 nesne için test sayılarını karşılaştırın.",
      },
      shows: "bvh",
      games: {
        text: {
          en: "Shots and lines of sight are rays through a BVH; Titanfall tests several child boxes with one instruction. Box2D gives moving bodies fat boxes, so that most moves leave its tree alone.",
          tr: "Atışlar ve görüş hatları BVH içinden geçen ışınlardır; Titanfall birkaç çocuk kutuyu tek komutla test eder. Box2D hareketli cisimlere şişman kutular verir; böylece çoğu hareket ağacı değiştirmez.",
        },
        demos: ["dynamic-bvh"],
      },
      check: {
        ask: {
          en: "A level grows from 1,000 objects to 2,000. What happens to a ray’s tests?",
          tr: "Bir haritadaki nesne sayısı 1.000’den 2.000’e çıkıyor. Bir ışının test sayısına ne olur?",
        },
        answers: [
          {
            label: { en: "They double", tr: "İki katına çıkar" },
            why: {
              en: "Brute force’s do. How many more levels does the tree need?",
              tr: "Kaba kuvvette öyle olur. Ağaca kaç düzey daha gerekir?",
            },
          },
          {
            label: { en: "They grow fourfold", tr: "Dört katına çıkar" },
            why: {
              en: "That is the law for all pairs by brute force. This is one ray, and it has a tree.",
              tr: "Bu, kaba kuvvetle bütün çiftler için geçerlidir. Burada tek bir ışın ve bir ağaç var.",
            },
          },
          {
            label: { en: "They grow a little", tr: "Biraz artar" },
            right: true,
            why: {
              en: "The tree gains one level. At best that is two more box tests, and it is more for a ray that grazes many boxes.",
              tr: "Ağaç bir düzey derinleşir. Bu en iyi durumda iki kutu testi daha demektir; çok kutuyu sıyıran ışında daha fazladır.",
            },
          },
        ],
      },
    },
    {
      id: "ray-formula",
      core: true,
      title: { en: "Predict a ray’s work", tr: "Işının iş yükünü tahmin edin" },
      goal: { en: "Estimate a ray’s box tests.", tr: "Bir ışının kutu testlerini kestirmek." },
      text: {
        en: "A BVH of N objects has log₂N levels, and a ray tests two boxes on each. That makes 2·log₂N tests, if it never enters a box in vain. Step through the three lines, type your prediction, and measure. Then try 1,024 objects.",
        tr: "N nesneli bir BVH’de log₂N düzey vardır ve ışın her düzeyde iki kutuyu test eder. Hiçbir kutuya boşuna girmezse bu 2·log₂N test eder. Üç satırı adım adım izleyin, tahmininizi yazın ve ölçün. Sonra 1.024 nesneyi deneyin.",
      },
      ...prediction({ scene: "ray", controls: "objects density" }),
      steps: 5,
    },
    {
      id: "bvh-code",
      title: { en: "In code: the BVH", tr: "Kodda: BVH" },
      goal: { en: "Find the two reasons to prune.", tr: "Budamanın iki nedenini bulmak." },
      text: {
        en: "Step through `cast`. One comparison prunes both a box that the ray misses, where t is infinite, and a box that lies behind the best hit so far. Then switch from the query to building, and follow the sorting and halving.",
        tr: "`cast` fonksiyonunu adım adım izleyin. Tek bir karşılaştırma hem ışının ıskaladığı kutuyu (t sonsuzdur) hem de o ana kadarki en iyi isabetin arkasında kalan kutuyu budar. Sonra sorgudan kurmaya geçip sıralamayı ve ikiye bölmeyi izleyin.",
      },
      shows: "bvh",
      setUp: { scene: "six-boxes", aim: "60,110", tree: "false", code: "js", step: "0", controls: "code phase" },
      steps: 7,
      check: {
        ask: { en: "Why does the ray visit the nearer child first?", tr: "Işın neden önce yakındaki çocuğa giriyor?" },
        answers: [
          {
            label: { en: "The answer would be wrong otherwise", tr: "Yoksa yanıt yanlış çıkardı" },
            why: {
              en: "The smallest t wins in any order. Only the work would change.",
              tr: "Sıra ne olursa olsun en küçük t kazanır. Yalnızca yapılan iş değişirdi.",
            },
          },
          {
            label: { en: "An early hit can prune the other", tr: "Erken bir isabet ötekini budayabilir" },
            right: true,
            why: {
              en: "After a hit at t = 0.3, a box that is entered at 0.6 cannot hold a better one.",
              tr: "t = 0,3’te isabet varsa, 0,6’da girilen bir kutuda daha iyisi olamaz.",
            },
          },
          {
            label: { en: "The farther one is never needed", tr: "Uzaktakine hiç gerek olmaz" },
            why: {
              en: "The ray may cross the nearer box and hit nothing in it.",
              tr: "Işın yakındaki kutudan hiçbir şeye çarpmadan geçebilir.",
            },
          },
        ],
      },
    },
    {
      id: "bvh-practice",
      title: { en: "Your turn: follow the ray", tr: "Sıra sizde: ışını izleyin" },
      goal: { en: "Take a ray’s steps yourself.", tr: "Bir ışının adımlarını kendiniz atmak." },
      text: {
        en: "At each node, say enter or prune. Does the ray meet its box, and does it get there before the best hit so far?",
        tr: "Her düğümde “gir” ya da “buda” deyin. Işın kutuya değiyor mu? Oraya o ana kadarki en iyi isabetten önce mi varıyor?",
      },
      ...practice("bvh", { scene: "six-boxes", shooter: "690,110", aim: "40,260", controls: "none" }),
      steps: 5,
    },
    {
      id: "overlap-lab",
      title: { en: "Lab: do two boxes overlap?", tr: "Laboratuvar: iki kutu çakışıyor mu?" },
      goal: {
        en: "Write the test that a BVH uses to find pairs.",
        tr: "BVH’nin çiftleri bulurken kullandığı testi yazmak.",
      },
      text: {
        en: "The function looks at x only. Run it as it is, and see in the picture which boxes fool it. Then fix it.",
        tr: "Fonksiyon yalnızca x’e bakıyor. Olduğu gibi çalıştırın ve hangi kutuların onu yanılttığını resimde görün. Sonra düzeltin.",
      },
      ...lab("overlap"),
      lines: 3,
    },
    {
      id: "pruning-quiz",
      title: { en: "Quiz: the ray that misses", tr: "Soru: ıskalayan ışın" },
      goal: { en: "Say what one box test can save.", tr: "Tek bir kutu testinin ne kazandırdığını söylemek." },
      text: {
        en: "Answer first. The scene that follows counts the tests.",
        tr: "Önce yanıtlayın. Ardından gelen sahne testleri sayar.",
      },
      ...quiz("pruning"),
    },
  ],
};
