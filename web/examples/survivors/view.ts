import { CANVAS, heldButtons, keepInside, type Pen, type Point, type Run, type Stage } from "../../player/index.ts";
import { defineExample } from "../example.ts";
import { BULLET_RADIUS, ENEMY, GEM, ROCK, Survivors } from "./survivors.js";
import source from "./survivors.js?listing";

const WORDS = {
  health: { en: "health", tr: "can" },
  gems: { en: "{|gem|gems}", tr: "mücevher" },
  enemies: { en: "{|enemy|enemies}", tr: "düşman" },
  touching: { en: "touching you", tr: "size değen" },
  you: { en: "you", tr: "siz" },
  enemy: { en: "enemy", tr: "düşman" },
  gem: { en: "gem", tr: "mücevher" },
  bullet: { en: "a bullet’s path in one frame", tr: "merminin bir karedeki yolu" },
  sentence: {
    en: "Your gun aims by itself, and fires faster as you collect gems. Keep away from the enemies.",
    tr: "Silahınız kendiliğinden nişan alır ve mücevher topladıkça hızlanır. Düşmanlardan uzak durun.",
  },
  over: { en: "Caught! Starting again…", tr: "Yakalandınız! Yeniden başlıyor…" },
};

/** So that the first picture has a crowd in it. */
const HEAD_START = 330;
const GAME_OVER_FRAMES = 120;

function drawGame(pen: Pen, { bodies, bullets, biting, hero }: Survivors): void {
  for (const [id, { team, x, y, radius }] of bodies) {
    if (team === ROCK) pen.circle(x, y, radius, { fill: "grey", tint: 0.4, stroke: "grey" });
    if (team === GEM) pen.mark(x, y, "diamond", "green", radius);
    if (team === ENEMY) pen.circle(x, y, radius, { fill: "red", tint: biting.has(id) ? 1 : 0.25, stroke: "red" });
  }
  for (const { x, y, dx, dy } of bullets) {
    pen.line(x - dx, y - dy, x, y, { stroke: "amber", width: 2 * BULLET_RADIUS, alpha: 0.5 });
    pen.circle(x, y, BULLET_RADIUS + 1, { fill: "amber" });
  }
  pen.circle(hero.x, hero.y, hero.radius, { fill: "blue" });
}

function start(stage: Stage): Run {
  const held: Record<string, number> = { left: 0, right: 0, up: 0, down: 0 };
  let target: Point | undefined;
  let [round, framesOver] = [0, 0];
  const current = stage.cached(
    () => round,
    () => {
      const game = new Survivors(stage.random);
      while (game.frame < HEAD_START) game.step();
      return { game, dispose: () => game.world.dispose() };
    },
  );
  const goTo = ({ x, y }: Point) => stage.play("go", Math.round(x), Math.round(y));

  return {
    actions: heldButtons(stage, "left", "up", "down", "right"),
    click: goTo,
    drag: () => goTo,
    react(name, [x = 0, y = 0]) {
      target = name === "go" ? keepInside(CANVAS, { x, y }) : undefined;
      if (name in held) held[name] = x ? 1 : 0;
    },
    tick() {
      const { game } = current();
      const { x, y } = game.hero;
      if (target && Math.hypot(target.x - x, target.y - y) < 2) target = undefined;
      if (game.health <= 0) {
        if (++framesOver % GAME_OVER_FRAMES === 0) round++;
      } else if (target) game.step(target.x - x, target.y - y);
      else game.step(held.right - held.left, held.down - held.up);
    },
    draw(pen) {
      const { game } = current();
      const { hero, gems, biting } = game;
      const health = Math.max(0, game.health);
      const enemies = [...game.bodies.values()].filter(({ team }) => team === ENEMY).length;
      if (target) pen.mark(target.x, target.y, "cross", "blue", 4);
      drawGame(pen, game);
      if (health === 0) pen.label(stage.say(WORDS.over), CANVAS.maxX / 2, 40, { size: 20, bold: true });
      return {
        readout: { x: hero.x, y: hero.y, health, gems, enemies },
        counts: [
          { label: WORDS.health, value: health, color: "blue" },
          { label: WORDS.gems, value: gems, color: "green" },
          { label: WORDS.enemies, value: enemies },
          { label: WORDS.touching, value: biting.size, color: "red" },
        ],
        legend: [
          { label: WORDS.you, color: "blue", mark: "dot" },
          { label: WORDS.enemy, color: "red", mark: "ring" },
          { label: WORDS.gem, color: "green", mark: "diamond" },
          { label: WORDS.bullet, color: "amber", mark: "line" },
        ],
        sentence: stage.say(WORDS.sentence),
      };
    },
  };
}

export const survivors = defineExample(source, {
  name: "survivors",
  title: { en: "A horde survival game", tr: "Hayatta kalma oyunu" },
  summary: {
    en: "One spatial index holds all the objects, and bit masks decide which kinds collide. The hero slides around the rocks. Each bullet is a ray with a radius, so it cannot jump over an enemy. An enemy does damage only when it first touches you.",
    tr: "Bütün nesneler tek bir uzaysal dizindedir (index). Hangi türlerin çarpışacağını bit maskeleri belirler. Kahraman kayaların çevresinden kayarak geçer. Her mermi kalınlığı olan bir ışındır, bu yüzden düşmanı atlayamaz. Düşman yalnızca size ilk değdiği anda hasar verir.",
  },
  description: {
    en: "Enemies close in on a hero among four rocks. The hero shoots them, and some leave gems.",
    tr: "Düşmanlar dört kayanın arasındaki kahramanın çevresini sarıyor. Kahraman onları vuruyor; bazıları mücevher bırakıyor.",
  },
  hint: {
    en: "Tap or drag to where you want to go. To use the keyboard, click the picture first.",
    tr: "Gitmek istediğiniz yere dokunun ya da sürükleyin. Klavye için önce resme tıklayın.",
  },
  controls: {},
  main: [],
  start,
});
