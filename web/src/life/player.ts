// Asks the world's worker for frames: when something has changed, and while steps are due.

import { batch, computed, effect, signal } from "@preact/signals";
import type { EngineClient } from "../engine/client";
import { Refusal } from "../engine/refusal";
import type { Point } from "../engine/types";
import type { Frame } from "../engine/worker";
import { clamp } from "../ui/lists";
import type { Camera, Screen } from "./camera";

/** Short enough for a frame, so that a slow pattern takes fewer steps and stays in hand. */
const PLAYING_MILLISECONDS = 10;
/** Running ahead takes ever longer turns, since HashLife needs a while to get going. */
const FIRST_SKIPPING_MILLISECONDS = 125;
const MOST_SKIPPING_MILLISECONDS = 1000;

export class Player {
  readonly frame = signal<Frame | null>(null);
  readonly camera = signal<Camera>({ x: 0, y: 0, zoom: 3 });
  readonly size = signal({ width: 1, height: 1, ratio: 1 });
  readonly screen = computed<Screen>(() => ({
    ...this.size.value,
    lattice: this.frame.value?.status.lattice ?? "square",
  }));
  /** The cell whose window is wanted. */
  readonly inspected = signal<Point | null>(null);
  readonly isPlaying = signal(false);
  /** Generations a second. */
  readonly speed = signal(30);
  /** Steps to take as fast as can be. */
  readonly owed = signal(0);

  private isStale = false;
  private loop?: Promise<void>;
  private credit = 0;
  private lastTime = 0;
  private milliseconds = 0;

  constructor(
    private readonly engine: EngineClient,
    private readonly onRefusal: (refusal: Refusal) => void,
  ) {
    effect(() => {
      void [this.size.value, this.inspected.value, this.isPlaying.value];
      void this.refresh();
    });
    effect(() => {
      if (this.camera.value !== this.frame.peek()?.camera) void this.refresh();
    });
  }

  get isRunning(): boolean {
    return this.isPlaying.value || this.owed.value > 0;
  }

  /** Resolves once the world is at rest, and `frame` shows it. */
  refresh(): Promise<void> {
    this.isStale = true;
    return (this.loop ??= this.run());
  }

  pause(): void {
    batch(() => {
      this.isPlaying.value = false;
      this.owed.value = 0;
    });
  }

  private async run(): Promise<void> {
    await Promise.resolve();
    this.lastTime = performance.now();
    this.milliseconds = 0;
    while (this.isStale || this.isRunning) {
      const tick = new Promise(requestAnimationFrame);
      await this.fetchFrame();
      if (this.isRunning) await tick;
    }
    this.loop = undefined;
  }

  private stepsDue(): number {
    const now = performance.now();
    const seconds = Math.min(now - this.lastTime, 100) / 1000;
    this.lastTime = now;
    if (!this.isPlaying.value) return 0;
    this.credit += seconds * this.speed.value;
    const steps = Math.max(Math.round(this.credit), 0);
    this.credit -= steps;
    return steps;
  }

  private async fetchFrame(): Promise<void> {
    const owed = this.owed.value;
    const steps = owed || this.stepsDue();
    if (steps === 0 && !this.isStale) return;
    this.isStale = false;
    const longer = clamp(
      2 * this.milliseconds,
      FIRST_SKIPPING_MILLISECONDS,
      MOST_SKIPPING_MILLISECONDS,
    );
    const milliseconds = (this.milliseconds = owed ? longer : PLAYING_MILLISECONDS);
    const camera = this.camera.value;
    try {
      const frame = await this.engine.call(
        "frame",
        steps,
        milliseconds,
        camera,
        this.screen.value,
        this.inspected.value,
      );
      batch(() => {
        this.frame.value = frame;
        const hasFollowed = frame.camera.x !== camera.x || frame.camera.y !== camera.y;
        if (hasFollowed && camera === this.camera.value) this.camera.value = frame.camera;
        if (owed) this.owed.value = Math.max(this.owed.value - frame.stepsTaken, 0);
      });
    } catch (thrown) {
      this.pause();
      this.isStale = steps > 0;
      this.onRefusal(Refusal.of(thrown));
    }
  }
}
