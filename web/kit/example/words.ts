import type { Text } from "../../player/index.ts";

export const WORDS = {
  scene: { en: "Your own example", tr: "Kendi örneğiniz" },
  points: { en: "Points", tr: "Noktalar" },
  boxes: { en: "Boxes", tr: "Kutular" },
  circleField: { en: "Circle (x,y,radius)", tr: "Daire (x,y,yarıçap)" },
  rayField: { en: "Ray (x0,y0,x1,y1)", tr: "Işın (x0,y0,x1,y1)" },
  worldField: { en: "World", tr: "Dünya" },
  cellSizeField: { en: "Cell size", tr: "Hücre boyu" },
  newNumbers: { en: "New numbers", tr: "Yeni sayılar" },
  removeLast: { en: "Remove last item", tr: "Sonuncuyu sil" },
  clear: { en: "Clear", tr: "Temizle" },

  pointList: { en: "points x,y or name:x,y", tr: "x,y ya da ad:x,y biçiminde noktalar" },
  boxList: { en: "boxes minX,minY,maxX,maxY", tr: "minX,minY,maxX,maxY biçiminde kutular" },
  circleForm: {
    en: "x,y,radius, with a radius of 0 or more and no number beyond ±1e9",
    tr: "x,y,yarıçap; yarıçap en az 0, sayılar en çok ±1e9",
  },
  rayForm: { en: "x0,y0,x1,y1, with no number beyond ±1e9", tr: "x0,y0,x1,y1; sayılar en çok ±1e9" },
  worldForm: {
    en: "minX,minY,maxX,maxY, with each max above its min and no number beyond ±1e9",
    tr: "minX,minY,maxX,maxY; her max kendi min değerinden büyük, sayılar en çok ±1e9",
  },
  cellSizeForm: { en: "a number from 0.000001 to 1e9", tr: "0.000001 ile 1e9 arasında, noktayla yazılmış bir sayı" },

  tooMany: {
    en: "items: entry {nth}, “{entry}”, and all after it were left out. An example has at most {most} items.",
    tr: "items: {nth}. girdi (“{entry}”) ve sonrakiler alınmadı. Bir örnekte en çok {most} öğe olabilir.",
  },
  notPoint: {
    en: "items: entry {nth}, “{entry}”, was left out. A point is x,y or name:x,y, as in a:1.5,2, with no number beyond ±1e9. Put a space between points.",
    tr: "items: {nth}. girdi (“{entry}”) alınmadı. Nokta x,y ya da ad:x,y biçiminde yazılır, örneğin a:1.5,2; sayılar en çok ±1e9 olabilir. Noktaları boşlukla ayırın.",
  },
  notBox: {
    en: "items: entry {nth}, “{entry}”, was left out. A box is minX,minY,maxX,maxY with an optional name, as in a:1,1,2.5,3, and no number beyond ±1e9. Put a space between boxes.",
    tr: "items: {nth}. girdi (“{entry}”) alınmadı. Kutu minX,minY,maxX,maxY biçiminde yazılır ve adı olabilir, örneğin a:1,1,2.5,3; sayılar en çok ±1e9 olabilir. Kutuları boşlukla ayırın.",
  },
  insideOut: {
    en: "items: entry {nth}, “{entry}”, was left out, since a max is below its min. A box is minX,minY,maxX,maxY, and not a corner and a size.",
    tr: "items: {nth}. girdi (“{entry}”) alınmadı, çünkü max değeri min değerinden küçük. Kutu, köşe ve boyutla değil, minX,minY,maxX,maxY biçiminde yazılır.",
  },
  longName: {
    en: "items: entry {nth}, “{entry}”, was left out. A name has at most {longest} characters.",
    tr: "items: {nth}. girdi (“{entry}”) alınmadı. Bir ad en çok {longest} karakter olabilir.",
  },
  nameTaken: {
    en: "items: entry {nth}, “{entry}”, was left out, since an earlier entry is named “{name}”.",
    tr: "items: {nth}. girdi (“{entry}”) alınmadı, çünkü “{name}” adı daha önce kullanılmış.",
  },
  outside: {
    en: "world=“{world}” does not contain {items}. Make it larger, or leave it out and it will be chosen for you.",
    tr: "world=“{world}” şunları kapsamıyor: {items}. Dünyayı genişletin ya da kendiliğinden seçilmesi için boş bırakın.",
  },
  empty: {
    en: "The example has no items yet. Click in the picture, or type them in.",
    tr: "Örnekte henüz öğe yok. Resme tıklayın ya da öğeleri yazın.",
  },
  full: { en: "An example has at most {most} items.", tr: "Bir örnekte en çok {most} öğe olabilir." },

  point: { en: "{name} {from}", tr: "{name} {from}" },
  box: { en: "{name} {from}–{to}", tr: "{name} {from}–{to}" },
  circle: { en: "circle at {at}, radius {radius}", tr: "daire: merkez {at}, yarıçap {radius}" },
  ray: { en: "ray from {from} to {to}", tr: "ışın: {from} → {to}" },
  cellSize: { en: "cell size {size}", tr: "hücre boyu {size}" },

  description: {
    en: "Named items are drawn on labelled axes. Their coordinates are listed under the picture.",
    tr: "Öğeler, adlarıyla birlikte bir koordinat düzleminde çizili. Koordinatları resmin altında listeleniyor.",
  },
  pointHint: {
    en: "Click to add a point. You can drag the points, and the circle’s centre or edge.",
    tr: "Nokta eklemek için tıklayın. Noktaları sürükleyebilir, daireyi merkezinden taşıyıp kenarından büyütebilirsiniz.",
  },
  boxHint: {
    en: "Click to add a box. Drag a box, its bottom right corner, or an end of the ray.",
    tr: "Kutu eklemek için tıklayın. Kutuları, sağ alt köşelerini ve ışının uçlarını sürükleyebilirsiniz.",
  },
} satisfies Record<string, Text>;

export const OWN_REFERENCE = "[your own example](demos.md#your-own-example), or one generated from `seed`";
