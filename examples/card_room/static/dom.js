// Building the page. Strings become text nodes, so a name can never become markup.

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter(Boolean);

export function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...present(children));
  return node;
}

export const box = (className, ...children) => el("div", { className }, children);

export const fill = (id, ...children) => $(id).replaceChildren(...present(children));
