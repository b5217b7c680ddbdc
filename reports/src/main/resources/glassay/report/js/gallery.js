// The scenes that the implementation drew.
import { address } from "glassay/address.js";
import { browser } from "glassay/browser.js";
import { caseFilters } from "glassay/cases.js";
import { cases } from "glassay/data.js";
import { h } from "glassay/dom.js";
import { badge, code, fileUrl, heading } from "glassay/widgets.js";

export function galleryView() {
  const items = cases.filter((result) => result.scene);
  const card = ({ id, status, scene }) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: address("case", id) },
        h("img", { src: fileUrl(scene), alt: "", loading: "lazy" }),
        badge(status),
        code(id),
      ),
    );
  return [
    heading("Gallery"),
    items.length === 0
      ? h("p", { class: "empty" }, "These results hold no scenes. The cases under “picture” draw them.")
      : [
          h(
            "p",
            {},
            "What the implementation drew, without alpha: generated scenes, and grids with a tile for each setting.",
          ),
          browser({
            items,
            noun: "scenes",
            ...caseFilters,
            render: (page) => h("ul", { class: "gallery" }, page.map(card)),
            pageSize: 60,
          }),
        ],
  ];
}
