import { CANVAS, centerOf, heldButtons, type Pen, type Run, type Stage } from "../../player/index.ts";
import { defineExample } from "../example.ts";
import { COIN, LIFT, ONE_WAY, Platformer, RAMP, SOLID } from "./platformer.js";
import source from "./platformer.js?listing";

const WORDS = {
  taken: { en: "{|coin|coins} taken", tr: "altın toplandı" },
  left: { en: "left", tr: "kaldı" },
  solid: { en: "solid", tr: "katı" },
  oneWay: { en: "one-way platform", tr: "tek yönlü platform" },
  lift: { en: "lift", tr: "asansör" },
  coin: { en: "coin", tr: "altın" },
  sentence: {
    en: "Collect the coins. You can jump up through the thin platforms, and the lift takes you to the highest one.",
    tr: "Altınları toplayın. İnce platformların içinden yukarı zıplayabilirsiniz. En yüksek platforma asansörle çıkılır.",
  },
  won: { en: "You have them all!", tr: "Hepsini topladınız!" },
};

/** So that the first picture has the lift in the air. */
const HEAD_START = 60;

/** Returns how many coins are left. */
function drawGame(pen: Pen, { world, lift, player }: Platformer): number {
  const boxesOf = (mask: number) =>
    world
      .searchBox(0, 0, CANVAS.maxX, CANVAS.maxY, { mask, except: LIFT })
      .flatMap((id) => world.get(id) ?? [])
      .filter((shape) => "minX" in shape);
  const coins = boxesOf(COIN).map(centerOf);
  pen.line(centerOf(lift).x, lift.maxY, centerOf(lift).x, CANVAS.maxY, { stroke: "purple", width: 3, alpha: 0.35 });
  pen.boxes(boxesOf(SOLID), { fill: "grey" });
  const ramp = world.get(RAMP);
  if (ramp?.type === "segment") pen.line(ramp.x0, ramp.y0, ramp.x1, ramp.y1, { stroke: "grey", width: 3 });
  pen.boxes(boxesOf(ONE_WAY), { fill: "green", tint: 0.25, stroke: "green" });
  pen.box(lift, { fill: "purple" });
  for (const { x, y } of coins) pen.circle(x, y, 6, { fill: "amber" });
  pen.box(player, { fill: "blue" });
  return coins.length;
}

function start(stage: Stage): Run {
  const game = new Platformer();
  stage.own(game.world);
  while (game.frame < HEAD_START) game.step();
  const held: Record<string, number> = { left: 0, right: 0, jump: 0 };
  /** A press that is over before the next frame still counts. */
  let jumps = false;

  return {
    actions: heldButtons(stage, "left", "right", "jump"),
    click: () => stage.play("jump"),
    react(name, [down]) {
      if (name in held && down !== undefined) held[name] = down ? 1 : 0;
      jumps ||= name === "jump" && down !== 0;
    },
    tick() {
      game.step(held.right - held.left, jumps || held.jump === 1);
      jumps = false;
    },
    draw(pen) {
      const { player, coins, standingOn } = game;
      const left = drawGame(pen, game);
      if (left === 0) pen.label(stage.say(WORDS.won), CANVAS.maxX / 2, 40, { size: 20, bold: true });
      return {
        readout: { x: player.minX, y: player.minY, coins, riding: standingOn === LIFT },
        counts: [
          { label: WORDS.taken, value: coins, color: "amber" },
          { label: WORDS.left, value: left },
        ],
        legend: [
          { label: WORDS.solid, color: "grey", mark: "square" },
          { label: WORDS.oneWay, color: "green", mark: "frame" },
          { label: WORDS.lift, color: "purple", mark: "line" },
          { label: WORDS.coin, color: "amber", mark: "dot" },
        ],
        sentence: stage.say(WORDS.sentence),
      };
    },
  };
}

export const platformer = defineExample(source, {
  name: "platformer",
  title: { en: "A platformer", tr: "Platform oyunu" },
  summary: {
    en: "One function decides what happens in each collision. The player slides along walls and the ramp, passes through coins, and stops on a one-way platform only when landing. The lift moves first, and carries the player.",
    tr: "Her çarpışmada ne olacağına tek bir fonksiyon karar verir. Oyuncu duvarlarda ve rampada kayar, altınların içinden geçer, tek yönlü platformda ise yalnızca üstüne inerken durur. Önce asansör hareket eder ve oyuncuyu da taşır.",
  },
  description: {
    en: "A box rides a lift in a room with a block, a ramp, thin platforms and coins.",
    tr: "Bir blok, bir rampa, ince platformlar ve altınlarla dolu bir odada bir kutu asansöre biniyor.",
  },
  hint: {
    en: "Hold Left or Right to run, and tap the picture to jump. To use the keyboard, click the picture first.",
    tr: "Koşmak için Sol’u ya da Sağ’ı basılı tutun, zıplamak için resme dokunun. Klavye için önce resme tıklayın.",
  },
  controls: {},
  main: [],
  start,
});
