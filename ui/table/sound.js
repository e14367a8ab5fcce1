// Synthesized sound. A note is [start in seconds, length, pitch, pitch at its end, wave, volume].
const run = (pitches, gap, length, volume) =>
  pitches.map((pitch, index) => [index * gap, length, pitch, pitch, "triangle", volume]);

const SOUNDS = {
  click: [[0, 0.05, 720, 520, "sine", 0.07]],
  step: [[0, 0.06, 430, 560, "sine", 0.06]],
  roll: [310, 220, 370, 250, 190].map((pitch, index) => [index * 0.055, 0.04, pitch, pitch * 0.6, "square", 0.03]),
  hit: [
    [0, 0.28, 320, 60, "sawtooth", 0.08],
    [0, 0.12, 110, 50, "sine", 0.2],
  ],
  climb: run([392, 494, 587, 784], 0.08, 0.14, 0.11),
  slide: [[0, 0.45, 700, 140, "triangle", 0.12]],
  win: [
    ...run([523, 659, 784, 1047], 0.13, 0.22, 0.13),
    ...run([784, 1047, 1319], 0, 0.8, 0.07).map(([, ...note]) => [0.56, ...note]),
  ],
};
let audio = null;

const isWanted = () => document.querySelector(".page")?.dataset.sound === "on";

dicehall.play = (name) => {
  if (!isWanted()) return;
  if (document.querySelector(".kiosk")) audio ??= new AudioContext(); // a kiosk's browser allows it without a touch
  if (audio?.state !== "running") return;
  for (const [delay, length, from, to, type, volume] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const oscillator = audio.createOscillator();
    const envelope = audio.createGain();
    oscillator.type = type;
    oscillator.frequency.setValueAtTime(from, start);
    oscillator.frequency.exponentialRampToValueAtTime(to, start + length);
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.008);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
};

// Browsers allow sound only after a gesture, and iOS suspends it again when the phone locks.
for (const type of ["pointerup", "keydown"]) {
  addEventListener(type, () => {
    if (!isWanted() || !dicehall.find("board")) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  });
}

addEventListener("click", (event) => event.target.closest("button") && dicehall.play("click"));
