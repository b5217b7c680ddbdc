// What one pixel was, and what it was allowed to be.
import { bytesOf } from "glassay/data.js";
import { h } from "glassay/dom.js";
import { badge, table } from "glassay/widgets.js";

const CHANNELS = ["Red", "Green", "Blue", "Alpha"];

/** Gives what looks up a pixel by its window coordinates. Without the values, only the worst pixel is known. */
export async function pixelsOf({ area, worst }, packedValues) {
  if (!packedValues) {
    return (x, y) => (x === worst.x && y === worst.y ? worst : null);
  }
  const unpacked = new Blob([bytesOf(packedValues)]).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unpacked).arrayBuffer());
  return (x, y) => {
    const [reference, observed, low, high] = [0, 1, 2, 3].map((plane) => {
      const start = CHANNELS.length * ((plane * area.height + y - area.y) * area.width + x - area.x);
      return [...bytes.subarray(start, start + CHANNELS.length)];
    });
    return { reference, observed, low, high };
  };
}

export function readout(x, y, pixel, { tiles, tolerance }) {
  const place = h("strong", {}, `Pixel (${x}, ${y})`);
  if (!pixel) {
    return [h("p", {}, place), h("p", { class: "quiet" }, "These results hold the range of the worst pixel only.")];
  }
  const { reference, observed, low, high } = pixel;
  const excesses = CHANNELS.map((_, at) => Math.max(0, low[at] - observed[at], observed[at] - high[at]));
  const rows = CHANNELS.map((channel, at) => [
    channel,
    reference?.[at] ?? "",
    low[at] === high[at] ? low[at] : `${low[at]}–${high[at]}`,
    observed[at],
    excesses[at] > 0 && h("strong", { class: "excess" }, `${observed[at] < low[at] ? "−" : "+"}${excesses[at]}`),
  ]);
  rows.push(["Colour", swatch(reference), [swatch(low), swatch(high)], swatch(observed), ""]);
  const tile = Object.keys(tiles).find((label) => holds(tiles[label], x, y));
  return [
    h("p", {}, place, " ", verdict(Math.max(...excesses), tolerance)),
    table("channels", ["", "Reference", "Allowed", "Observed", "Off by"], rows),
    tile !== undefined && h("p", {}, "In the wrong tile ", h("code", {}, tile)),
  ];
}

export const holds = (box, x, y) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;

function verdict(excess, tolerance = 0) {
  if (excess === 0) {
    return badge("pass", "allowed");
  }
  return excess > tolerance
    ? badge("fail", "outside its range")
    : badge("warn", `outside, by at most ${tolerance} steps`);
}

const swatch = (color) => color && h("span", { class: "swatch", style: `background: rgb(${color.slice(0, 3)})` });
