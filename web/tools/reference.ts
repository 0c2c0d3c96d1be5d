import { writeWhole } from "./files.ts";
import { bundle } from "./scripts.ts";

export async function writeReference(): Promise<void> {
  const script = await bundle({ entryPoints: ["web/demos/reference.ts"], format: "esm" });
  const { referencePage } = await import(`data:text/javascript;base64,${Buffer.from(script).toString("base64")}`);
  writeWhole("web/docs/demo-reference.md", referencePage());
}
