// Lines of a script or of Java, with the offending call marked.
import { h } from "glassay/dom.js";
import { fileUrl, panel } from "glassay/widgets.js";

/** Only a whole listing can be copied, since a part would not run. */
export function listing(title, { link, first, lines, marked, isWhole }) {
  const rows = lines.map((text, offset) =>
    h(
      first + offset === marked ? "mark" : "span",
      { class: /^\s*(\/\/|\/?\*)/.test(text) ? "line quiet" : "line", "data-line": first + offset },
      text,
    ),
  );
  const body = h("pre", { class: "listing", tabindex: 0 }, rows);
  const mark = body.querySelector("mark");
  if (mark) {
    mark.title = "The offending call";
    const showing = new ResizeObserver(() => {
      if (body.clientHeight) {
        body.scrollTop = mark.offsetTop - body.clientHeight / 2;
        showing.disconnect();
      }
    });
    showing.observe(body);
  }
  const file = h("a", { href: fileUrl(link), title: link }, isWhole ? "File" : "Whole file");
  return panel(title, file, body, isWhole ? `${lines.join("\n")}\n` : null);
}
