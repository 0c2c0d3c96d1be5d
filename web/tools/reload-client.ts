// Runs in each page of the dev server: reloads it after a good build, and covers it with the error of a bad one.

import type { BuildState } from "./server.ts";

const RECONNECT_MS = 1000;
const loadedBuild = Number(document.currentScript?.dataset.build);

const overlay = document.createElement("pre");
overlay.id = "build-error";
overlay.role = "alert";
overlay.style.cssText = `position: fixed; inset: 0; z-index: 2147483647; margin: 0; padding: 2rem; overflow: auto;
  background: #1c1917; color: #fecaca; font: 15px/1.5 ui-monospace, monospace; white-space: pre-wrap`;

function show({ build, error }: BuildState): void {
  if (error !== undefined) {
    overlay.textContent = `The build failed. This page reloads when it is fixed.\n\n${error}`;
    document.body.append(overlay);
  } else if (build !== loadedBuild) {
    location.reload();
  }
}

function connect(): void {
  const socket = new WebSocket(`ws://${location.host}`);
  socket.onmessage = ({ data }) => show(JSON.parse(data));
  socket.onclose = () => setTimeout(connect, RECONNECT_MS);
}

connect();
