// The click of a stone when your turn comes.

import { button } from "./dom.js";
import { saved } from "./shell.js";

/** @type {AudioContext | undefined} */
let audio;
let isOn = saved.get("sound") === "on";

/** @param {string} label */
export function soundSwitch(label) {
  const toggle = () => {
    isOn = !isOn;
    saved.set("sound", isOn ? "on" : null);
    made.setAttribute("aria-pressed", `${isOn}`);
    playClick();
  };
  const made = button(label, toggle, { "aria-pressed": `${isOn}` });
  return made;
}

export function playClick() {
  if (!isOn) return;
  audio ??= new AudioContext();
  // Browsers keep it suspended until the page has been touched.
  audio.resume();
  const [tone, volume, now] = [new OscillatorNode(audio, { frequency: 620 }), new GainNode(audio), audio.currentTime];
  volume.gain.setValueAtTime(0.4, now).exponentialRampToValueAtTime(0.001, now + 0.12);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.12);
}
