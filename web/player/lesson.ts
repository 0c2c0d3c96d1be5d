export interface Excerpt {
  file: string;
  firstLine: number;
  text: string;
}
