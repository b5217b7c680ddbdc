// Builds elements. Strings become text nodes and never markup, whatever an implementation put in them.

/**
 * Attributes named on... are listeners. False, null and undefined attributes and children are left out,
 * and so is an empty text.
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) {
      element.addEventListener(name.slice(2), value);
    } else if (isPresent(value) || value === "") {
      element.setAttribute(name, value === true ? "" : value);
    }
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

function isPresent(value) {
  return value !== false && value !== "" && value !== null && value !== undefined;
}
