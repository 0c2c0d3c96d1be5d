import { lab, type Part, practice, prediction, quiz } from "./chapter.ts";

export const BVH: Part = {
  title: { en: "Bounding volume hierarchy", tr: "Sınırlayıcı hacim hiyerarşisi" },
  short: { en: "BVH", tr: "BVH" },
  chapters: [
    {
      id: "bvh-build",
      core: true,
      title: { en: "By hand: build a BVH", tr: "Adım adım: BVH kurmak" },
      goal: {
        en: "A quadtree divides space, but this tree divides the objects into groups.",
        tr: "Dörtlü ağaç uzayı böler, bu ağaç ise nesneleri gruplara ayırır.",
      },
      text: {
        en: "A bounding volume hierarchy (BVH) starts with one axis-aligned bounding box (AABB) around all the objects. It sorts them along the box’s longer side and gives half to each child. This repeats until each box holds one or two. Step through the build. Every object ends up in exactly one leaf, whatever its size.",
        tr: "Sınırlayıcı hacim hiyerarşisi (BVH), bütün nesneleri saran, eksenlere hizalı bir kutuyla (AABB) başlar. Nesneler kutunun uzun kenarı boyunca sıralanır ve iki çocuğa yarı yarıya dağıtılır. Bu işlem, her kutuda bir ya da iki nesne kalana kadar tekrarlanır. Adım adım izleyin: boyutu ne olursa olsun her nesne tek bir yaprakta yer alır.",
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
          en: "A box that is wider than it is tall holds four objects, with centres at x = 1, 2, 3 and 20. How is it split?",
          tr: "Eni boyundan büyük bir kutudaki dört nesnenin merkezleri x = 1, 2, 3 ve 20’de. Bu kutu nasıl bölünür?",
        },
        answers: [
          {
            label: "{1, 2, 3} {20}",
            why: {
              en: "That splits the space in half, as a quadtree would. This BVH splits the list of objects in half.",
              tr: "Bu yanıt, dörtlü ağaçtaki gibi uzayı ikiye bölüyor. Bu BVH ise nesne listesini ikiye böler.",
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
              en: "Sort the objects first. Keeping neighbours together makes their bounding box small.",
              tr: "Önce nesneleri sıralayın. Komşular bir arada kalırsa onları saran kutu küçük olur.",
            },
          },
        ],
      },
    },
    {
      id: "slab-trace",
      title: { en: "By hand: a ray and a box", tr: "Adım adım: ışın ve kutu" },
      goal: {
        en: "The slab test tells you whether a ray hits a box.",
        tr: "Dilim testi, bir ışının kutuya çarpıp çarpmadığını söyler.",
      },
      text: {
        en: "A box has two slabs: the strips between its opposite sides. The time t runs from 0 at the ray’s start to 1 at its end. Find when the ray enters and leaves each slab. It hits the box if it is in both at once. Step through this hit, then change “Scene” for a miss.",
        tr: "Kutunun karşılıklı iki kenarı arasındaki şeride dilim denir. t zamanı ışının başında 0, sonunda 1’dir. Işının her dilime ne zaman girip çıktığını bulun. Aynı anda iki dilimin de içindeyse kutuya çarpar. Bu örneği adım adım izleyin, sonra “Sahne” ayarından ışının ıskaladığı ikinci kutuya geçin.",
      },
      shows: "slab",
      setUp: { table: "", step: "0", controls: "scene" },
      steps: 3,
      check: {
        ask: {
          en: "A ray is in the x slab from t = 0.2 to 0.5, and in the y slab from 0.3 to 0.9. When does it hit the box?",
          tr: "Işın t = 0,2 ile 0,5 arasında x diliminde, 0,3 ile 0,9 arasında y diliminde. Kutuya ne zaman çarpar?",
        },
        answers: [
          {
            label: { en: "t = 0.2", tr: "t = 0,2" },
            why: {
              en: "At that time the ray is not yet in the y slab. It must be in both slabs at once.",
              tr: "O anda henüz y diliminde değil. Aynı anda ikisinde de olmalıdır.",
            },
          },
          {
            label: { en: "t = 0.3", tr: "t = 0,3" },
            right: true,
            why: {
              en: "It enters at max(0.2, 0.3) = 0.3, before it leaves at min(0.5, 0.9) = 0.5.",
              tr: "Işın kutuya max(0,2; 0,3) = 0,3 anında girer ve min(0,5; 0,9) = 0,5 anında çıkar.",
            },
          },
          {
            label: { en: "It misses", tr: "Iskalar" },
            why: {
              en: "The two ranges overlap from 0.3 to 0.5. A ray misses only if they do not overlap.",
              tr: "İki aralık 0,3 ile 0,5 arasında örtüşüyor. Işın yalnızca aralıklar hiç örtüşmezse ıskalar.",
            },
          },
        ],
      },
    },
    {
      id: "bvh",
      core: true,
      title: { en: "The BVH at work", tr: "BVH iş başında" },
      goal: {
        en: "The more objects there are, the more tests a tree saves.",
        tr: "Nesne sayısı arttıkça ağacın sağladığı kazanç da artar.",
      },
      text: {
        en: "Aim the ray with the pointer. A slab test checks whether it hits a box. If it misses, everything in that box is skipped. Raise “Shown depth” from 0 to 5 to see each level of the tree. Then set “Objects” to 8 and to 60, and compare the number of tests.",
        tr: "İmleçle nişan alın. Işının bir kutuya çarpıp çarpmadığı dilim testiyle bulunur. Işın kutuyu ıskalarsa içindeki her şey atlanır. Ağacın düzeylerini görmek için “Gösterilen derinlik” ayarını 0’dan 5’e çıkarın. Sonra “Nesne sayısı” ayarını önce 8, ardından 60 yapıp test sayılarını karşılaştırın.",
      },
      shows: "bvh",
      games: {
        text: {
          en: "Shots and lines of sight are rays cast through a BVH. The game Titanfall tests several boxes with one CPU instruction. Box2D gives each moving body a fat box, slightly larger than the body, so that most moves do not change the tree.",
          tr: "Atışlar ve görüş hatları için BVH’ye ışın gönderilir. Titanfall oyunu birkaç kutuyu tek bir işlemci komutuyla test eder. Box2D her hareketli cismi, kendisinden biraz büyük bir şişman kutuya koyar. Cisim bu kutuda kaldıkça ağaç güncellenmez.",
        },
        demos: ["dynamic-bvh"],
      },
      check: {
        ask: {
          en: "A scene grows from 1,000 objects to 2,000. What happens to the number of tests for one ray?",
          tr: "Bir sahnedeki nesne sayısı 1.000’den 2.000’e çıkıyor. Bir ışın için yapılan test sayısı nasıl değişir?",
        },
        answers: [
          {
            label: { en: "It doubles", tr: "İki katına çıkar" },
            why: {
              en: "That is true of brute force. How many more levels does the tree need?",
              tr: "Kaba kuvvette öyle olur. Ağaca kaç düzey daha gerekir?",
            },
          },
          {
            label: { en: "It quadruples", tr: "Dört katına çıkar" },
            why: {
              en: "That happens when brute force tests all pairs. Here there is only one ray, and it uses a tree.",
              tr: "Bu, kaba kuvvetle bütün çiftler test edilirken olur. Burada tek bir ışın ve bir ağaç var.",
            },
          },
          {
            label: { en: "It grows a little", tr: "Biraz artar" },
            right: true,
            why: {
              en: "The tree gains one level. At best that adds two box tests, though it adds more if the ray passes through many boxes.",
              tr: "Ağaca bir düzey eklenir. En iyi durumda iki kutu testi daha yapılır. Işın çok sayıda kutudan geçiyorsa artış daha büyük olur.",
            },
          },
        ],
      },
    },
    {
      id: "ray-formula",
      core: true,
      title: { en: "Predict a ray’s work", tr: "Işının iş yükünü tahmin edin" },
      goal: {
        en: "You can estimate how many boxes a ray will test.",
        tr: "Bir ışının kaç kutuyu test edeceğini tahmin edebilirsiniz.",
      },
      text: {
        en: "A BVH of N objects has log₂N levels, and a ray tests two boxes at each level. If it goes straight to the object that it hits, that makes 2·log₂N tests. Step through the calculation, type your prediction, and measure. Then set “Objects” to 1,024 and try again.",
        tr: "N nesneli bir BVH’de log₂N düzey vardır ve ışın her düzeyde iki kutuyu test eder. Arama doğrudan ışının çarptığı nesneye inerse toplam 2·log₂N test yapılır. Hesabı adım adım izleyin, tahmininizi yazın ve ölçün. Sonra “Nesne sayısı” ayarını 1.024 yapıp yeniden deneyin.",
      },
      ...prediction({ scene: "ray", controls: "objects density" }),
      steps: 5,
    },
    {
      id: "bvh-code",
      title: { en: "In code: the BVH", tr: "Kodda: BVH" },
      goal: { en: "There are two reasons to prune a box.", tr: "Bir kutu iki nedenle budanabilir." },
      text: {
        en: "Step through `cast`. It prunes a box if the ray misses it, or has already hit an object before reaching it. A miss has an infinite t, so one comparison covers both cases. Then press “Build” to see how the objects are sorted and split.",
        tr: "`cast` fonksiyonunu adım adım izleyin. Işın bir kutuyu ıskalarsa ya da kutuya varmadan bir nesneye çarpmışsa kutu budanır. Iskalanan kutu için t sonsuz olduğundan iki duruma da tek karşılaştırma yeter. Sonra “Kurma” düğmesine basın ve nesnelerin nasıl sıralanıp bölündüğünü görün.",
      },
      shows: "bvh",
      setUp: { scene: "six-boxes", aim: "60,110", tree: "false", code: "js", step: "0", controls: "code phase" },
      steps: 7,
      check: {
        ask: {
          en: "Why does the search visit the nearer child first?",
          tr: "Arama neden önce yakındaki çocuğa giriyor?",
        },
        answers: [
          {
            label: { en: "The answer would be wrong otherwise", tr: "Yoksa yanıt yanlış çıkardı" },
            why: {
              en: "The hit with the smallest t is found in either order. Only the amount of work would change.",
              tr: "Sıra ne olursa olsun t değeri en küçük olan isabet bulunur. Yalnızca iş yükü değişirdi.",
            },
          },
          {
            label: {
              en: "A hit there may let it prune the other child",
              tr: "Orada isabet varsa diğer çocuk budanabilir",
            },
            right: true,
            why: {
              en: "After a hit at t = 0.3, a box that the ray enters at t = 0.6 cannot contain a nearer one.",
              tr: "t = 0,3’te isabet varsa, ışının t = 0,6’da girdiği bir kutuda daha yakın bir isabet olamaz.",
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
      goal: { en: "Trace a ray through the tree yourself.", tr: "Işını ağaç boyunca kendiniz izleyin." },
      text: {
        en: "Decide whether to enter or prune each node. Enter it if the ray hits its box, unless the ray has already hit an object before it gets there.",
        tr: "Her düğüm için girmeye ya da budamaya karar verin. Işın düğümün kutusuna çarpıyorsa ve oraya varmadan önce bir nesneye çarpmadıysa düğüme girin.",
      },
      ...practice("bvh", { scene: "six-boxes", shooter: "690,110", aim: "40,260", controls: "none" }),
      steps: 5,
    },
    {
      id: "overlap-lab",
      title: { en: "Lab: do two boxes overlap?", tr: "Laboratuvar: iki kutu çakışıyor mu?" },
      goal: {
        en: "Write the test that a BVH uses to find overlapping objects.",
        tr: "BVH’nin çakışan nesneleri bulurken kullandığı testi yazın.",
      },
      text: {
        en: "This function compares only the x coordinates. Run it as it is, and the picture will show which boxes it gets wrong. Then fix it.",
        tr: "Bu fonksiyon yalnızca x koordinatlarını karşılaştırıyor. Önce olduğu gibi çalıştırıp hangi kutularda yanıldığını resimde görün. Sonra düzeltin.",
      },
      ...lab("overlap"),
      lines: 3,
    },
    {
      id: "pruning-quiz",
      title: { en: "Quiz: the ray that misses", tr: "Soru: ıskalayan ışın" },
      goal: { en: "How much work can one box test save?", tr: "Tek bir kutu testi ne kadar iş kazandırabilir?" },
      text: {
        en: "Choose an answer. The picture will then count the tests, so that you can check it.",
        tr: "Bir yanıt seçin. Ardından resimdeki test sayılarına bakarak yanıtınızı kontrol edin.",
      },
      ...quiz("pruning"),
    },
  ],
};
