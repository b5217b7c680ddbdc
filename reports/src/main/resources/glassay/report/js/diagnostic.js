// Where the implementation was when it threw, crashed or hung.
import { h } from "glassay/dom.js";
import { code, fileUrl, panel } from "glassay/widgets.js";

const WORDS = {
  exception: { title: "Where it threw", trace: "Stack trace" },
  crash: { title: "Where it crashed", trace: "Native and Java stacks" },
  hang: { title: "Where it hung", trace: "Thread dump" },
};

export function diagnosticPanel({ kind, summary, frames, trace, log }) {
  const words = WORDS[kind] ?? { title: kind, trace: "Trace" };
  return panel(
    words.title,
    log && h("a", { href: fileUrl(log), title: log }, "Whole log"),
    h(
      "div",
      { class: "diagnostic" },
      h("p", {}, h("strong", {}, code(summary))),
      h(
        "ol",
        { class: "plain" },
        frames.map((frame) => h("li", {}, code(`at ${frame}`))),
      ),
      trace && h("details", {}, h("summary", {}, words.trace), h("pre", { tabindex: 0 }, trace)),
    ),
    trace || summary,
  );
}
