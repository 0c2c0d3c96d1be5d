// A survivors loop. Every body is a circle in one index, and its group says which team it is on.
import { diffPairs, SpatialIndex } from "spacepart";

/** @typedef {{x: number, y: number, radius: number, team: number}} Body */
export const [HERO, ENEMY, ROCK, GEM] = [1, 2, 4, 8];
export const [WIDTH, HEIGHT] = [720, 340];
// A bullet goes further in a frame than an enemy is wide.
export const [BULLET_SPEED, BULLET_RADIUS] = [40, 2];

export class Survivors {
  world = new SpatialIndex();
  /** @type {Map<number, Body>} */
  bodies = new Map();
  /** @type {{x: number, y: number, dx: number, dy: number}[]} */
  bullets = [];
  contacts = new Uint32Array();
  /** @type {Set<number>} */
  biting = new Set();
  // No id is used twice, or a new body could inherit an old one's contact.
  nextId = 0;
  frame = 0;
  health = 10;
  gems = 0;
  hero = this.add(HERO, WIDTH / 2, HEIGHT / 2, 9);

  constructor(random = Math.random) {
    this.random = random;
    for (const x of [150, 570]) for (const y of [95, 245]) this.add(ROCK, x, y, 24);
  }

  /** @type {(team: number, x: number, y: number, radius: number) => Body} */
  add(team, x, y, radius) {
    const [id, body] = [this.nextId++, { team, x, y, radius }];
    this.bodies.set(id, body);
    this.world.setCircle(id, x, y, radius);
    this.world.setGroup(id, team);
    return body;
  }

  /** @param {number} id */
  remove(id) {
    this.bodies.delete(id);
    this.world.delete(id);
  }

  /** @param {number} id */
  body(id) {
    return /** @type {Body} */ (this.bodies.get(id));
  }

  // One frame, in which the hero heads the way of (dx, dy).
  step(dx = 0, dy = 0) {
    if (this.frame % 6 === 0) {
      const angle = 2 * Math.PI * this.random();
      this.add(ENEMY, WIDTH / 2 + 410 * Math.cos(angle), HEIGHT / 2 + 260 * Math.sin(angle), 7);
    }
    this.walk(dx, dy);
    if (this.frame++ % Math.max(4, 8 - Math.floor(this.gems / 3)) === 0) this.shoot();
    this.fly();
    this.touch();
  }

  /** @type {(dx: number, dy: number) => void} */
  walk(dx, dy) {
    const { world, hero } = this;
    // The hero slides around rocks.
    const pace = 2 / (Math.hypot(dx, dy) || 1);
    const moved = world.moveCircle(hero.x, hero.y, hero.radius, pace * dx, pace * dy, { mask: ROCK });
    hero.x = Math.min(Math.max(moved.x, 0), WIDTH);
    hero.y = Math.min(Math.max(moved.y, 0), HEIGHT);
    for (const body of this.bodies.values())
      if (body.team === ENEMY) advance(body, hero.x - body.x, hero.y - body.y, 0.8);
    // Enemies push each other apart, and rocks push them out.
    const crowd = world.pairs({ mask: ENEMY });
    const blocked = world.pairsWith(world, { mask: ENEMY, otherMask: ROCK });
    for (const pairs of [crowd, blocked])
      for (let i = 0; i < pairs.length; i += 2) part(this.body(pairs[i]), this.body(pairs[i + 1]));
    for (const [id, { x, y, radius, team }] of this.bodies)
      if (team & (HERO | ENEMY)) world.setCircle(id, x, y, radius);
  }

  shoot() {
    const { x, y } = this.hero;
    const [id] = this.world.nearest(x, y, { mask: ENEMY, maxDistance: 160 });
    if (id === undefined) return;
    const angle = Math.atan2(this.body(id).y - y, this.body(id).x - x);
    this.bullets.push({ x, y, dx: BULLET_SPEED * Math.cos(angle), dy: BULLET_SPEED * Math.sin(angle) });
  }

  // A ray with a radius covers a bullet's whole way, so it cannot jump over anything.
  fly() {
    this.bullets = this.bullets.filter((bullet) => {
      const { x, y, dx, dy } = bullet;
      const hit = this.world.raycast(x, y, x + dx, y + dy, { radius: BULLET_RADIUS, mask: ENEMY | ROCK });
      if (hit && this.body(hit.id).team === ENEMY) {
        if (this.random() < 0.2) this.add(GEM, hit.x, hit.y, 4);
        this.remove(hit.id);
      }
      bullet.x += dx;
      bullet.y += dy;
      return !hit && Math.hypot(x - this.hero.x, y - this.hero.y) < WIDTH;
    });
  }

  // An enemy hurts once, as its contact begins. A contact also ends when its body is removed.
  touch() {
    const now = this.world.pairsWith(this.world, { mask: HERO, otherMask: ENEMY | GEM });
    const { began, ended } = diffPairs(this.contacts, now);
    this.contacts = now;
    for (let i = 1; i < ended.length; i += 2) this.biting.delete(ended[i]);
    for (let i = 1; i < began.length; i += 2) {
      if (this.body(began[i]).team === GEM) {
        this.gems++;
        this.remove(began[i]);
      } else {
        this.health--;
        this.biting.add(began[i]);
      }
    }
  }
}

/** @type {(body: Body, dx: number, dy: number, distance: number) => void} */
function advance(body, dx, dy, distance) {
  const length = Math.hypot(dx, dy) || 1;
  body.x += (dx / length) * distance;
  body.y += (dy / length) * distance;
}

/** @type {(a: Body, b: Body) => void} */
function part(a, b) {
  const [dx, dy] = [a.x - b.x, a.y - b.y];
  const depth = Math.max(0, a.radius + b.radius - Math.hypot(dx, dy));
  const share = b.team === ROCK ? 0 : 0.5;
  advance(a, dx, dy, depth * (1 - share));
  advance(b, dx, dy, -depth * share);
}
