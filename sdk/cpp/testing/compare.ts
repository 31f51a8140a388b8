// Puts the same questions to both runtimes.
import { expect } from 'vitest';
import { distance } from '../../../core/geometry/point.ts';
import { loadPack } from '../../../core/runtime/load-pack.ts';
import { bytesOf, probeScene } from './programs.ts';

/** With costs, each runtime is within this share of the best route. Without, both find the best. */
const PRICED_SLACK = 0.02;

/** Asks TypeScript at once, and C++ in `finish`, which returns how often each kind of answer was compared. */
export class Comparison {
  commands = [];
  checks = [];
  seen = { complete: 0, partial: 0, unreachable: 0, 'off-mesh': 0, linked: 0, moved: 0 };

  constructor(project, { bytes = bytesOf(project), scene, slack = PRICED_SLACK } = {}) {
    Object.assign(this, { project, bytes, slack, scene: loadPack(bytes).scene(scene) });
    if (scene) this.ask(['scene', scene]);
  }

  ask(command, check = (answer, label) => expect(answer, label).toBeNull()) {
    this.commands.push(command);
    this.checks.push(check);
  }

  navigator(agent, options = {}) {
    const { costs = {}, keys = [], exclude } = options;
    Object.assign(this, { agent, options, body: this.scene.navigator(agent) });
    this.ask([
      'navigator',
      agent,
      ...Object.entries(costs).flatMap((entry) => ['cost', ...entry]),
      ...keys.flatMap((key) => ['key', key]),
      ...(exclude ? ['excludeNone', ...exclude.flatMap((area) => ['exclude', area])] : []),
    ]);
  }

  /** `method` is setDoor or setLink. */
  set(method, name, on) {
    this.scene[method](name, on);
    this.ask([method, name, on], (answer) => {
      expect(answer).toBeNull();
      this.scene[method](name, on);
    });
  }

  wordsOf({ x, y, surface }) {
    return [x, y, this.project.surfaces.find(({ name }) => name === surface)?.id ?? 0];
  }

  /** A point as TypeScript would give it. */
  pointOf({ x, y, surface, link }) {
    return { x, y, surface: this.project.surfaces.find(({ id }) => id === surface).name, ...(link && { link }) };
  }

  route(from, to, partial = false) {
    const { agent, body, options } = this;
    const ends = [...this.wordsOf(from), ...this.wordsOf(to)];
    const wanted = body.findPath(from, to, { ...options, partial });
    const isReachable = body.reachable(from, to, options);
    this.ask(['reachable', ...ends], (answer, label) => expect(answer, label).toBe(isReachable));
    this.ask(['findPath', ...ends, partial], (path, label) => {
      expect(path.status, label).toBe(wanted.status);
      this.seen[path.status]++;
      if (!wanted.points.length) return expect(path.points, label).toEqual([]);
      const points = path.points.map((point) => this.pointOf(point));
      expect(distance(points[0], wanted.points[0]), label).toBeLessThan(1e-6);
      expect(distance(points.at(-1), wanted.points.at(-1)), label).toBeLessThan(1e-6);
      expect(Math.abs(path.cost - wanted.cost), label).toBeLessThanOrEqual(1e-3 + this.slack * wanted.cost);
      const walked = points.slice(1).map((point, i) => (points[i].link ? 0 : distance(points[i], point)));
      expect(path.length, label).toBeCloseTo(walked.reduce((sum, leg) => sum + leg, 0));
      expect(this.scene.navigator(agent).isValid({ points }, options), label).toBe(true);
      if (points.some(({ link }) => link)) this.seen.linked++;
      if (distance(points[0], from) > 0) this.seen.moved++;
    });
  }

  nearest(point, areas) {
    const wanted = this.body.nearestPoint(point, { ...this.options, areas });
    const ids = (areas ?? []).map((area) => this.project.areaTypes.find(({ name }) => name === area).id);
    this.ask(['nearestPoint', ...this.wordsOf(point), ...ids], (answer, label) => {
      if (!wanted) return expect(answer, label).toBeNull();
      expect(distance(answer, point), label).toBeCloseTo(distance(wanted, point), 5);
    });
  }

  finish() {
    // Each path is validated in the scene as it was when the path was asked for.
    this.scene = loadPack(this.bytes).scene(this.scene.name);
    probeScene(this.bytes, this.commands).forEach((answer, i) => {
      this.checks[i](answer, this.commands[i].join(' '));
    });
    return this.seen;
  }
}
