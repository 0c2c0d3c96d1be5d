// The WASM as ASCII that gzips as well as the bytes do. Base64 hides their repeats, and hex costs an eighth more.

/** Printable, and harmless in a string and in a script tag. */
const LETTERS = [...Array(94).keys()].map((n) => String.fromCharCode(33 + n)).filter((one) => !'"$<\\`'.includes(one));

/** The commonest bytes are one letter each. The rest are two, of which the first is "}" or "~". */
const CODES = [...LETTERS.slice(0, -2), ...["}", "~"].flatMap((first) => LETTERS.map((second) => first + second))];

/** A module whose value becomes the base64 of `bytes` when it is read as text. */
export function wasmTextModule(bytes: Uint8Array): string {
  const counts = Array<number>(256).fill(0);
  for (const byte of bytes) counts[byte]++;
  const ranked = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  const codeOf = counts.map((_, byte) => CODES[ranked.indexOf(byte)]);
  // The text starts with the codes of the bytes 0 to 255, which are its key.
  const text = codeOf.join("") + Array.from(bytes, (byte) => codeOf[byte]).join("");
  return `
    const text = "${text}";
    export default {
      toString() {
        const key = new Uint8Array(384), bytes = new Uint8Array(${bytes.length});
        let at = 0, binary = "";
        const next = () => {
          const first = text.charCodeAt(at++);
          return first < 125 ? first : 128 * (first - 124) + text.charCodeAt(at++);
        };
        const decode = (piece) => {
          for (let i = 0; i < piece.length; i++) piece[i] = key[next()];
          return String.fromCharCode.apply(null, piece);
        };
        for (let byte = 0; byte < 256; byte++) key[next()] = byte;
        for (let from = 0; from < bytes.length; from += 1024) binary += decode(bytes.subarray(from, from + 1024));
        return btoa(binary);
      },
    };`;
}
