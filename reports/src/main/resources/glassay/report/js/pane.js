// A canvas that shows a part of a picture with hard pixel edges. Places are window coordinates, so y runs upwards.
import { h } from "glassay/dom.js";

const SIDE = 512;
const GRID_FROM = 24;

export class Pane {
  /** @param area the pixels that the pictures hold */
  constructor(label, area) {
    this.area = area;
    this.canvas = h("canvas", { role: "img", "aria-label": label });
  }

  /** Draws `part` of an image, and outlines some boxes. */
  draw(image, part, outlines) {
    const { canvas, area } = this;
    const scale = SIDE / Math.max(part.width, part.height);
    this.part = part;
    canvas.width = Math.max(1, Math.round(part.width * scale));
    canvas.height = Math.max(1, Math.round(part.height * scale));
    const pen = canvas.getContext("2d");
    const place = ({ x, y, width, height }) =>
      [x - part.x, part.y + part.height - y - height, width, height].map((length) => length * scale);
    const thickness = canvas.width / (canvas.clientWidth || canvas.width);
    pen.imageSmoothingEnabled = false;
    if (image.naturalWidth) {
      pen.drawImage(image, ...place(area));
    }
    if (scale >= GRID_FROM) {
      pen.fillStyle = "#80808050";
      for (let at = scale; at < SIDE; at += scale) {
        pen.fillRect(at, 0, 1, SIDE);
        pen.fillRect(0, at, SIDE, 1);
      }
    }
    for (const { box, color, dashes = [] } of outlines) {
      for (const [style, width, pattern] of [
        ["#000", 3.5, []],
        [color, 1.5, dashes],
      ]) {
        Object.assign(pen, { strokeStyle: style, lineWidth: width * thickness });
        pen.setLineDash(pattern.map((length) => length * thickness));
        pen.strokeRect(...place(box));
      }
    }
  }

  pixelUnder({ clientX, clientY }) {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { part } = this;
    return {
      x: part.x + Math.floor(((clientX - left) / width) * part.width),
      y: part.y + part.height - 1 - Math.floor(((clientY - top) / height) * part.height),
    };
  }
}
