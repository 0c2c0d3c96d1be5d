import type { Text } from "../../player/words.ts";

const MESSAGES = {
  tooLarge: {
    en: "This file is over the limit of {limit} MB.",
    tr: "Bu dosya {limit} MB sınırını aşıyor.",
  },
  archive: {
    en: "This is a ZIP or PK3 archive. Unpack it, and open the WAD inside.",
    tr: "Bu bir ZIP ya da PK3 arşivi. Arşivi açın ve içindeki WAD dosyasını seçin.",
  },
  notWad: {
    en: "This is not a DOOM WAD: it does not start with an IWAD or PWAD header.",
    tr: "Bu bir DOOM WAD dosyası değil: IWAD ya da PWAD başlığıyla başlamıyor.",
  },
  directory: {
    en: "This WAD is damaged or cut short: its directory does not fit in its {size} bytes.",
    tr: "Bu WAD bozuk ya da eksik: dizini, dosyanın {size} baytına sığmıyor.",
  },
  tooManyLumps: {
    en: "This WAD lists {count} lumps, over the limit of {limit}.",
    tr: "Bu WAD dosyasında {count} kayıt (lump) var. En çok {limit} kayıt okunabilir.",
  },
  noMaps: { en: "This WAD has no maps in it.", tr: "Bu WAD dosyasında harita yok." },
  textMap: {
    en: "Map {map} is in the UDMF text format. Only DOOM’s and Hexen’s binary maps can be read.",
    tr: "{map} haritası UDMF metin biçiminde. Yalnızca DOOM ve Hexen’in ikili haritaları okunabilir.",
  },
  missing: {
    en: "Map {map} is damaged: it has no {lump}.",
    tr: "{map} haritası bozuk: {lump} kaydı yok ya da boş.",
  },
  outside: {
    en: "Map {map} is damaged: its {lump} lump lies outside the file.",
    tr: "{map} haritası bozuk: {lump} kaydı dosyanın dışına taşıyor.",
  },
  ragged: {
    en: "Map {map} is damaged: its {lump} lump has {size} bytes, which is not a multiple of {record}.",
    tr: "{map} haritası bozuk: {lump} kaydı {size} bayt, oysa {record} baytın katı olmalıydı.",
  },
  tooManyRecords: {
    en: "Map {map} has {count} {lump}, over the limit of {limit}.",
    tr: "{map} haritasının {lump} kaydında {count} öğe var. En çok {limit} öğe okunabilir.",
  },
  vertex: {
    en: "Map {map} is damaged: wall {wall} ends at vertex {vertex}, but there are only {count}.",
    tr: "{map} haritası bozuk: {wall}. duvar {vertex}. köşede bitiyor, ama yalnızca {count} köşe var.",
  },
} satisfies Record<string, Text>;

/** Carries its message in every language. */
export class WadError extends Error {
  readonly text: Text;

  constructor(
    kind: keyof typeof MESSAGES,
    readonly fillers: Record<string, string | number> = {},
  ) {
    super(kind);
    this.text = MESSAGES[kind];
  }
}
