// The pictures of a finding, each whole and close up. One pixel is chosen in all, and pointing at another only reads it.
import { fill, h } from "glassay/dom.js";
import { Pane } from "glassay/pane.js";
import { holds, pixelsOf, readout } from "glassay/pixels.js";
import { fileUrl } from "glassay/widgets.js";

const VIEWS = ["reference", "observed", "difference"];
const MOVES = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };
const FIRST_SPAN = 16;
const LEAST_SPAN = 4;
const LONG_STEP = 8;

const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

export async function inspector(figure, packedValues) {
  const { area, worst, files } = figure;
  const pixelAt = await pixelsOf(figure, packedValues);
  const longest = Math.max(area.width, area.height);
  const images = Object.fromEntries(
    Object.entries(files).map(([view, path]) => [view, h("img", { src: fileUrl(path), onload: draw })]),
  );
  const wholes = longest > LEAST_SPAN ? VIEWS.map((view) => new Pane(`The whole ${view} picture`, area)) : [];
  const closeUps = VIEWS.map((view) => new Pane(`Close-up of the ${view} picture`, area));
  const values = h("div", { class: "readout", "aria-live": "polite" });
  const size = h("output");
  const alpha = h("input", { type: "checkbox", oninput: draw });
  let chosen = worst;
  let pointed = null;
  let centre = worst;
  let span = clamp(longest / 2, LEAST_SPAN, FIRST_SPAN);

  function closeUp() {
    const [width, height] = [area.width, area.height].map((length) => Math.min(Math.round(span), length));
    return {
      x: clamp(centre.x - (width >> 1), area.x, area.x + area.width - width),
      y: clamp(centre.y - (height >> 1), area.y, area.y + area.height - height),
      width,
      height,
    };
  }

  function draw() {
    const part = closeUp();
    const outline = ({ x, y }, dashes) => ({ box: { x, y, width: 1, height: 1 }, color: "#fff", dashes });
    const pixels = [...(pointed ? [outline(pointed, [2, 2])] : []), outline(chosen, [])];
    const { x, y } = pointed ?? chosen;
    const tiles = Object.values(figure.tiles).map((box) => ({ box, color: "#fff", dashes: [3, 3] }));
    VIEWS.forEach((view, column) => {
      const image = (alpha.checked && images[`${view}-alpha`]) || images[view];
      wholes[column]?.draw(image, area, [...tiles, { box: part, color: "#4dd2ff" }, ...pixels]);
      closeUps[column].draw(image, part, pixels);
    });
    size.value = `${part.width} × ${part.height} of ${area.width} × ${area.height} pixels`;
    fill(values, readout(x, y, pixelAt(x, y), figure));
  }

  function inside({ x, y }) {
    return { x: clamp(x, area.x, area.x + area.width - 1), y: clamp(y, area.y, area.y + area.height - 1) };
  }

  function point(pixel) {
    pointed = pixel;
    draw();
  }

  function choose(pixel, shouldCentre) {
    chosen = inside(pixel);
    centre = shouldCentre ? chosen : centre;
    point(null);
  }

  function zoom(factor) {
    span = clamp(span / factor, LEAST_SPAN, Math.max(LEAST_SPAN, longest));
    choose(chosen, true);
  }

  function press(event) {
    const move = MOVES[event.key];
    const action = move
      ? () => {
          const length = event.shiftKey ? LONG_STEP : 1;
          const { x, y } = pointed ?? chosen;
          const to = { x: x + move[0] * length, y: y + move[1] * length };
          choose(to, !holds(closeUp(), to.x, to.y));
        }
      : { "+": () => zoom(2), "=": () => zoom(2), "-": () => zoom(0.5), w: () => choose(worst, true) }[event.key];
    if (action && !event.ctrlKey && !event.metaKey && !event.altKey) {
      event.preventDefault();
      action();
    }
  }

  for (const pane of [...wholes, ...closeUps]) {
    const isWhole = wholes.includes(pane);
    pane.canvas.addEventListener("pointerdown", (event) => choose(pane.pixelUnder(event), true));
    pane.canvas.addEventListener("pointermove", (event) =>
      isWhole && event.buttons > 0 ? choose(pane.pixelUnder(event), true) : point(inside(pane.pixelUnder(event))),
    );
    pane.canvas.addEventListener("pointerleave", () => point(null));
  }
  draw();
  // Outlines are as thick at any size, so the panes are drawn again once they have one.
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(closeUps[0].canvas);

  const button = (label, onclick) => h("button", { type: "button", onclick }, label);
  const titles = VIEWS.map((view) => h("a", { href: fileUrl(files[view] ?? "") }, view));
  return h(
    "div",
    { class: "inspector" },
    h(
      "div",
      {
        class: "panes",
        tabindex: 0,
        role: "application",
        "aria-label": "Pictures. The arrow keys choose another pixel.",
        onkeydown: press,
      },
      titles,
      [...wholes, ...closeUps].map((pane) => pane.canvas),
    ),
    h(
      "div",
      {},
      h(
        "div",
        { class: "tools" },
        button("Zoom in", () => zoom(2)),
        button("Zoom out", () => zoom(0.5)),
        button("Worst pixel", () => choose(worst, true)),
        images["observed-alpha"] && h("label", {}, alpha, " Alpha as grey"),
      ),
      values,
      legend(size),
    ),
  );
}

function legend(size) {
  const key = (kind, text) => h("li", {}, h("span", { class: `swatch ${kind}` }), text);
  const keys = (...names) => names.map((name) => h("kbd", {}, name));
  return h(
    "ul",
    { class: "legend quiet" },
    key("outside", "Outside the allowed range"),
    key("tolerated", "Outside, but within the binding’s extra steps"),
    key("wrong-tile", "A wrong tile"),
    key("close-up", ["The close-up: ", size]),
    h("li", {}, "Point at a pixel to read it, and click to choose it. (0, 0) is the lower left."),
    h("li", {}, keys("←", "↑", "↓", "→"), " move, ", keys("+", "-"), " zoom, ", keys("w"), " worst pixel"),
  );
}
