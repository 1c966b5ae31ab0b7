// Builds elements. Strings only ever become text nodes or attribute values, never markup.

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "colour") element.style.setProperty("--colour", value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  const content = document.createDocumentFragment();
  for (const child of present(children)) content.append(child);
  element.replaceChildren(content);
  return element;
}

/** `html("a.chip.good", { href }, ...children)`. Children that are null, false or "" are left out. */
export function html(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  return build(element, attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A box whose picture is drawn at its size in pixels, so that lettering is never scaled. */
export function canvas(selector, draw) {
  const element = html(selector);
  let drawnSize = "";
  const size = () => [element.clientWidth, element.clientHeight];
  const redraw = () => {
    const [width, height] = size();
    drawnSize = `${[width, height]}`;
    if (width) fill(element, svg("svg", { width, height }, draw(width, height)));
  };
  new ResizeObserver(() => `${size()}` !== drawnSize && redraw()).observe(element);
  return { element, redraw };
}
