// Checks Node's version, then installs the npm packages of each folder that is named, unless they came from the same
// lock file. It is plain JavaScript because it runs before anything is installed, and on any Node.

import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";

if (parseInt(process.versions.node, 10) < 20) {
  console.error(`spacepart needs Node.js 20 or later, and ${process.execPath} is ${process.versions.node}.`);
  console.error("Get a current one from https://nodejs.org/en/download, then run this again.");
  process.exit(1);
}

for (const folder of process.argv.slice(2)) {
  const lock = readFileSync(`${folder}/package-lock.json`, "utf8");
  const stamp = `${folder}/node_modules/.installed-lock.json`;
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lock) continue;
  console.error(`Installing the npm packages of ${folder}/package.json`);
  const install = "npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error";
  try {
    execSync(install, { cwd: folder, stdio: ["ignore", 2, 2] });
  } catch (error) {
    // npm has said why.
    process.exit(error.status || 1);
  }
  writeFileSync(stamp, lock);
}
