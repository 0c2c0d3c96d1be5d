// Decks as a lecturer writes them: our script, our tags, and no code but what starts the framework.
// A slide is {title, body, fragments}, where `fragments` is how many clicks it takes.

export const tag = (attributes) => `<spacepart-demo ${attributes}></spacepart-demo>`;

export const iframe = (query, attributes = "") =>
  `<iframe src="index.html?${query}&embed" width="900" height="460" ${attributes}></iframe>`;

export const plainSlide = (title) => ({ title, body: "<p>Only words.</p>" });

const revealSlide = ({ title, body, fragments = 0 }) =>
  `<section><h3>${title}</h3>${body}${'<span class="fragment"></span>'.repeat(fragments)}</section>`;

export const revealPage = (slides, head = "") => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
${head}
<link rel="stylesheet" href="reveal/reveal.css">
<link rel="stylesheet" href="reveal/theme/black.css">
<script src="spacepart-demos.js"></script>
<div class="reveal"><div class="slides">${slides.map(revealSlide).join("\n")}</div></div>
<script src="reveal/reveal.js"></script>
<script src="reveal/plugin/notes.js"></script>
<script src="start.js"></script>
</html>`;

export const revealStart = (transition) =>
  `Reveal.initialize({ transition: "${transition}", plugins: [RevealNotes] });`;

const HIDDEN_LIST = "<style scoped>ul { display: none }</style>\n\n";

const marpSlide = ({ title, body, fragments = 0 }) =>
  `### ${title}\n\n${body}\n\n${fragments > 0 ? HIDDEN_LIST : ""}${"* step\n".repeat(fragments)}`;

export const marpMarkdown = (slides) =>
  `<script src="spacepart-demos.js"></script>\n\n${slides.map(marpSlide).join("\n---\n\n")}`;
