import type { Text } from "./words.ts";

/** The player's own words. */
export const WORDS = {
  scene: { en: "Scene", tr: "Sahne" },
  tryThis: { en: "Try", tr: "Deneyin" },
  play: { en: "Play", tr: "Oynat" },
  pause: { en: "Pause", tr: "Duraklat" },
  stepThrough: { en: "Step through", tr: "Adım adım" },
  step: { en: "Step", tr: "Adım" },
  previousStep: { en: "Previous step", tr: "Önceki adım" },
  nextStep: { en: "Next step", tr: "Sonraki adım" },
  stopStepping: { en: "Stop stepping", tr: "Adımlardan çık" },
  guess: { en: "Guess first", tr: "Önce tahmin" },
  reveal: { en: "Reveal", tr: "Göster" },
  question: {
    en: "Make a guess: what will the counts be?",
    tr: "Tahmin edin: sayılar kaç çıkacak?",
  },
  sheetPicture: { en: "The picture that the task refers to.", tr: "Soruda sözü edilen şekil." },
  zoomIn: { en: "Zoom in", tr: "Yakınlaştır" },
  zoomOut: { en: "Zoom out", tr: "Uzaklaştır" },
  reset: { en: "Reset", tr: "Sıfırla" },
  openFile: { en: "Open a file…", tr: "Dosya aç…" },
  enlarge: { en: "Enlarge", tr: "Büyüt" },
  close: { en: "Close", tr: "Kapat" },
  fullPage: { en: "Open the full page", tr: "Tam sayfayı aç" },
  export: { en: "Export", tr: "Dışa aktar" },
  copyTag: { en: "Copy tag", tr: "HTML etiketini kopyala" },
  copyIframe: { en: "Copy iframe", tr: "iframe’i kopyala" },
  copyLink: { en: "Copy link", tr: "Bağlantıyı kopyala" },
  savePng: { en: "Save PNG", tr: "PNG kaydet" },
  copied: { en: "Copied.", tr: "Kopyalandı." },
  copyByHand: {
    en: "The clipboard is not available here. Copy the selected text yourself.",
    tr: "Burada panoya erişilemiyor. Seçili metni kendiniz kopyalayın.",
  },
  textToCopy: { en: "Text to copy", tr: "Kopyalanacak metin" },
  treeDiagram: {
    en: "The same tree as a diagram, with its root at the top: {nodes|node|nodes}.",
    tr: "Aynı ağacın şeması, kök en üstte: {nodes} düğüm.",
  },
  more: { en: "More", tr: "Diğer" },
  besideDeck: {
    en: "Save a copy of this page in the same folder as your slides.",
    tr: "Bu sayfanın bir kopyasını sunumunuzla aynı klasöre kaydedin.",
  },
  fileStays: {
    en: "“{file}” stays on this computer, so a link or a tag will open without it.",
    tr: "“{file}” bu bilgisayarda kalır; bağlantı ya da etiket bu dosya olmadan açılır.",
  },
  pauseFirst: {
    en: "The link or tag will start from the beginning. Pause the demo first to include what you have done.",
    tr: "Bağlantı ya da etiket en baştan başlar. Yaptıklarınızın da kopyalanması için önce demoyu duraklatın.",
  },
  tooLong: {
    en: "This run is too long to replay, so a link or a tag will start from the beginning.",
    tr: "Bu kayıt yeniden oynatılamayacak kadar uzun; bağlantı ya da etiket en baştan başlar.",
  },
  onlyInTag: {
    en: "This run is too long for a link, which will open at the beginning. A tag keeps all of it.",
    tr: "Yaptıklarınız bir bağlantıya sığmıyor; bağlantı demoyu baştan açar. Etiket ise hepsini saklar.",
  },
  needsScript: {
    en: "The tag needs {script} once in your page or deck. Copy that file from spacepart’s dist folder.",
    tr: "Etiketin çalışması için sayfanıza ya da sunumunuza bir kez {script} ekleyin. Bu dosyayı spacepart’ın dist klasöründen kopyalayın.",
  },
  waitsForPlayer: {
    en: "The game is paused because your system asks for reduced motion. Click or tap the picture to start it.",
    tr: "Sisteminizde hareketi azaltma ayarı açık olduğu için oyun duraklatıldı. Başlatmak için resme tıklayın ya da dokunun.",
  },
  slowReplay: {
    en: "A link or a tag replays this run, which took about {seconds|second|seconds} here.",
    tr: "Bağlantı ya da etiket bu kaydı yeniden oynatır. Bu işlem burada yaklaşık {seconds} saniye sürdü.",
  },
  replaying: {
    en: "Replaying: frame {reached} of {frame}. Press Play to continue from here.",
    tr: "Yeniden oynatılıyor: {frame} kareden {reached} tanesi bitti. Buradan devam etmek için Oynat’a basın.",
  },

  code: { en: "Code", tr: "Kod" },
  noCode: { en: "No code", tr: "Kod yok" },
  table: { en: "Hand trace", tr: "Elle izleme" },
  brief: { en: "Fewer steps", tr: "Daha az adım" },
  practice: { en: "Practice", tr: "Alıştırma" },
  copy: { en: "Copy", tr: "Kopyala" },
  save: { en: "Save", tr: "Kaydet" },
  reading: { en: "Reading the code", tr: "Kodu okuma" },
  expression: { en: "expression", tr: "ifade" },
  means: { en: "what it means", tr: "anlamı" },
  why: { en: "why it is written this way", tr: "neden böyle yazıldı" },
  stepToFollow: { en: "Step through to follow the code.", tr: "Kodu izlemek için adım adım ilerleyin." },
  right: { en: "right", tr: "doğru" },
  wrong: { en: "wrong", tr: "yanlış" },
  isRight: { en: "Right.", tr: "Doğru." },
  isWrong: { en: "Wrong.", tr: "Yanlış." },
  lastAnswer: { en: "Last answer: {mark}", tr: "Son yanıt: {mark}" },
  missed: {
    en: "{missed|right choice is|right choices are} missing.",
    tr: "Doğru seçeneklerden {missed} tanesi eksik.",
  },
  thatIsAll: { en: "Check my answer", tr: "Yanıtımı kontrol et" },
  newQuestion: { en: "New question", tr: "Yeni soru" },
  noQuestions: {
    en: "There are no steps to practise with these settings.",
    tr: "Bu ayarlarla alıştırma yapılacak adım yok.",
  },

  unknownDemo: {
    en: "There is no demo named “{name}”. The demos are: {valid}.",
    tr: "“{name}” adında bir demo yok. Demolar: {valid}.",
  },
  unknownAttribute: {
    en: "{demo} has no attribute “{name}”. It takes: {valid}.",
    tr: "{demo} demosunda “{name}” özniteliği yok. Geçerli olanlar: {valid}.",
  },
  invalid: {
    en: "{name}=“{text}” was ignored. It takes {expected}.",
    tr: "{name}=“{text}” yok sayıldı. Beklenen: {expected}.",
  },
  unused: {
    en: "{name} was ignored, since the scene “{scene}” does not use it. It is for: {scenes}.",
    tr: "{name} yok sayıldı, çünkü “{scene}” sahnesi onu kullanmıyor. Kullanan sahneler: {scenes}.",
  },
  adjusted: {
    en: "{name}=“{text}” became {value}. It takes {expected}.",
    tr: "{name}=“{text}” yerine {value} kullanıldı. Beklenen: {expected}.",
  },
  views: {
    en: "x,y,zoom with a zoom from 1 to {maxZoom} and the whole view on the canvas",
    tr: "x,y,yakınlaştırma; yakınlaştırma 1 ile {maxZoom} arasında, görünüm tuvalin içinde",
  },
  noZoom: {
    en: "view=“{text}” was ignored. This scene does not zoom.",
    tr: "view=“{text}” yok sayıldı. Bu sahnede yakınlaştırma yok.",
  },
  oldBrowser: {
    en: "This browser cannot run the demo: it needs {feature}. Use a current Chrome, Edge, Firefox or Safari.",
    tr: "Bu tarayıcı demoyu çalıştıramıyor: {feature} desteği gerekiyor. Güncel bir Chrome, Edge, Firefox ya da Safari ile açın.",
  },
  failed: { en: "The demo stopped: {reason}", tr: "Demo durdu: {reason}" },
} satisfies Record<string, Text>;

export const KEY_WORDS = {
  arrows: { en: "Arrows: move the pointer", tr: "Oklar: imleci taşı" },
  handle: { en: "H: go to the next draggable object", tr: "H: sonraki sürüklenebilir nesneye git" },
  enter: { en: "Enter: click, grab or release", tr: "Enter: tıkla, tut ya da bırak" },
  step: { en: "N, P: next and previous step", tr: "N, P: sonraki ve önceki adım" },
  pause: { en: "Space: play or pause", tr: "Boşluk: oynat ya da duraklat" },
  zoom: { en: "+, −: zoom", tr: "+, −: yakınlaştır, uzaklaştır" },
  leave: { en: "Esc: leave", tr: "Esc: çık" },
  space: { en: "Space", tr: "Boşluk" },
} satisfies Record<string, Text>;

/** Words that many demos need, so that they all use the same ones. */
export const TERMS = {
  bruteForce: { en: "brute force", tr: "kaba kuvvet" },
  pairTests: { en: "pair {|test|tests}", tr: "çift testi" },
  fewer: { en: "fewer tests", tr: "daha az test" },
  nodesEntered: { en: "{|node|nodes} entered", tr: "girilen düğüm" },
  nodesPruned: { en: "{|node|nodes} pruned", tr: "budanan düğüm" },
  radius: { en: "Radius", tr: "Yarıçap" },
  cellSize: { en: "Cell size", tr: "Hücre boyu" },
  tree: { en: "Tree", tr: "Ağaç" },
} satisfies Record<string, Text>;
