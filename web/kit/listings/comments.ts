// The comments of the plain modules are English in their files, and the same in every programming language.

import type { Language, Text } from "../../player/words.ts";

const TRANSLATIONS: Record<Exclude<Language, "en">, Record<string, string>> = {
  tr: {
    "The narrow phase: an exact test of two balls.": "Dar aşama: iki topun kesin testi.",
    "List the pairs of balls that touch.": "Birbirine değen top çiftlerini listele.",
    "An example: two of three balls touch.": "Örnek: üç toptan ikisi birbirine değiyor.",

    "Brute force tests every pair of balls.": "Kaba kuvvet bütün top çiftlerini test eder.",
    "Start after i to test each pair once.": "i’den sonra başla; çift yinelenmesin.",

    "A grid keeps a list of balls for every cell.": "Izgara her hücre için bir top listesi tutar.",
    "No ball may be wider than a cell.": "Hiçbir top bir hücreden geniş olmamalı.",
    "The cells are stored row after row.": "Hücreler satır satır saklanır.",
    "Store a ball in the cell of its centre.": "Topu, merkezinin bulunduğu hücreye ekle.",
    "The broad phase: look in 3 × 3 cells.": "Geniş aşama: 3 × 3 hücreye bak.",
    "Test each pair only once.": "Her çifti bir kez test et.",

    "A spatial hash keeps only the cells in use.": "Uzaysal hash yalnızca dolu hücreleri tutar.",
    "A cell's key leads to its list of balls.": "Hücrenin top listesi anahtarıyla bulunur.",
    "Find the column of an x, or the row of a y.": "x’in sütununu ya da y’nin satırını bul.",
    "Round down, also below zero.": "Sayı negatif olsa da aşağı yuvarla.",
    "List the cells under a ball's bounding box.": "Topu saran kutunun hücrelerini listele.",
    "Store a ball in every cell under it.": "Topu, kapladığı her hücreye ekle.",
    "A new cell starts with an empty list.": "Yeni hücre boş bir listeyle başlar.",
    "After the balls move, store them all again.": "Toplar hareket edince hepsini yeniden ekle.",
    "Find the balls that touch a circle.": "Daireye değen topları bul.",
    "A ball can be in several cells.": "Bir top birkaç hücrede olabilir.",
    "An example: the circle touches one ball.": "Örnek: daire tek bir topa değiyor.",

    "A quadtree splits a full node into four.": "Dörtlü ağaç, dolan düğümü dörde böler.",
    "Every point must lie inside the root's box.": "Her nokta kökün kutusunun içinde olmalı.",
    "Find the point of a box nearest to (x, y).": "Kutunun (x, y)’ye en yakın noktasını bul.",
    "Only a leaf holds points.": "Noktalar yalnızca yapraklarda durur.",
    "0 and 1 are at the top, 2 and 3 below.": "0 ile 1 üstte, 2 ile 3 alttadır.",
    "Take a point down to its leaf.": "Noktayı yaprağına kadar indir.",
    "Equal points would split without end.": "Üst üste noktalarda bölme hiç bitmezdi.",
    "They may all have gone to one child.": "Hepsi aynı çocuğa gitmiş olabilir.",
    "Find the points in a circle.": "Dairenin içindeki noktaları bul.",
    "Prune a box that is out of reach.": "Dairenin ulaşmadığı kutuyu buda.",
    "An example: the circle holds one point.": "Örnek: dairenin içinde tek nokta var.",

    "A BVH is a tree of boxes around boxes.": "BVH, kutuları saran kutulardan oluşan bir ağaçtır.",
    "A ray starts at t = 0 and ends at t = 1.": "Işın t = 0’da başlar, t = 1’de biter.",
    "For which t is the ray between low and high?": "Işın hangi t’lerde low ile high arasında?",
    "If it is parallel: always, or never.": "Paralelse ya her zaman ya da hiçbir zaman.",
    "At which t does the ray enter the box?": "Işın kutuya hangi t’de girer?",
    "It must be in both slabs at once.": "Aynı anda iki dilimin de içinde olmalı.",
    "Infinity stands for a miss.": "Sonsuz, ıska demektir.",
    "Build a tree from one box or more.": "Bir ya da daha çok kutudan ağaç kur.",
    "Sort along the longer side, and halve.": "Uzun kenar boyunca sırala ve ikiye böl.",
    "Find the first item that the ray hits.": "Işının çarptığı ilk nesneyi bul.",
    "Prune a box that is missed or too far.": "Iskalanan ya da uzakta kalan kutuyu buda.",
    "A near hit may prune the other child.": "Yakında isabet varsa öteki budanabilir.",
    "An example: the ray hits at t = 0.4.": "Örnek: ışın t = 0,4’te çarpıyor.",
  },
};

/** A comment has its line to itself. */
const COMMENT = /^( *(?:\/\/|#) )(.+)/gm;

export const withComments = (source: string): Text => ({
  en: source,
  tr: source.replace(COMMENT, (_, start, comment) => start + (TRANSLATIONS.tr[comment] ?? comment)),
});
