import stoneName from "../../../assets/raw/stone.wav";
import type { Haptic } from "../core";
import { asset } from "./addresses";

const PATTERNS: Record<Haptic, number[]> = {
  Stone: [10],
  Refusal: [20, 60, 20],
  GameOver: [30, 60, 60],
};

/** The stone's click and the haptics. A browser allows neither until the user has acted. */
export class Feedback {
  private audio: AudioContext | null = null;
  private stone: AudioBuffer | null = null;

  constructor() {
    const wake = (): void => void this.wake().catch(console.warn);
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, wake, true);
  }

  click(): void {
    if (this.audio?.state !== "running") return;
    const sound = new AudioBufferSourceNode(this.audio, { buffer: this.stone });
    sound.connect(this.audio.destination);
    sound.start();
  }

  vibrate(haptic: Haptic): void {
    if ("vibrate" in navigator && this.audio) navigator.vibrate(PATTERNS[haptic]);
  }

  private async wake(): Promise<void> {
    if (this.audio) return this.audio.resume();
    this.audio = new AudioContext();
    const file = await fetch(asset(stoneName));
    this.stone = await this.audio.decodeAudioData(await file.arrayBuffer());
  }
}
