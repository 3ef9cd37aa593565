// A review's graph. It lies under a slider, so a tap, a drag and the arrow keys all choose a turn.

import { element, shape } from "./dom.js";

export class ReviewGraph {
  #slider = element("input", { type: "range", min: "0" });
  #plot = shape("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  #markers = element("div", { class: "markers", "aria-hidden": "true" });
  element = element("div", { class: "graph", dir: "ltr" }, this.#plot, this.#markers, this.#slider);
  #control = "";

  /** @param {(request: PanelRequest) => void} onChoose */
  constructor(onChoose) {
    this.#slider.addEventListener("change", () => onChoose({ control: this.#control, value: this.#slider.value }));
  }

  /** @param {Graph | null} graph */
  show(graph) {
    this.element.hidden = !graph;
    if (!graph) return;
    const { advantage, points, turn, control, description } = graph;
    const last = Math.max(1, advantage.length - 1);
    this.#control = control;
    Object.assign(this.#slider, { max: `${last}`, value: `${turn}`, ariaLabel: description });
    const line = advantage.map((percent, at) => `${at} ${-percent}`).join("L");
    this.#plot.setAttribute("viewBox", `0 -110 ${last} 220`);
    this.#plot.replaceChildren(
      shape("path", { class: "blacks-share", d: `M0 110L${line}V110Z` }),
      shape("path", { class: "level", d: `M0 0H${last}` }),
    );
    this.#markers.replaceChildren(
      ...points.map((at, index) => {
        const marker = element("span", {}, `${index + 1}`);
        marker.style.left = `${(100 * at) / last}%`;
        return marker;
      }),
    );
  }
}
