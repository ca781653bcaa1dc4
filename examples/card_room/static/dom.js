// Building the page. Strings become text nodes, so a name can never become markup.

export const $ = (id) => document.getElementById(id);

const present = (children) => children.flat(Infinity).filter(Boolean);

export function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...present(children));
  return node;
}

export const box = (className, ...children) => el("div", { className }, children);

// A node that hasn't changed stays, or a click would be lost whenever news came between press and release.
// So the nodes given here carry no handlers: `onPress` goes by a button's name and value.
export function fill(id, ...children) {
  const focused = document.activeElement.id;
  patch($(id), el("div", {}, children));
  if (focused) $(focused)?.focus({ preventScroll: true });
}

function patch(shown, wanted) {
  const nodes = [...wanted.childNodes];
  while (shown.childNodes.length > nodes.length) shown.lastChild.remove();
  nodes.forEach((node, place) => {
    const old = shown.childNodes[place];
    if (!old) shown.append(node);
    else if (old.isEqualNode(node)) return;
    else if (old.cloneNode().isEqualNode(node.cloneNode())) patch(old, node);
    else old.replaceWith(node);
  });
}

export function onPress(id, handle) {
  $(id).addEventListener("click", ({ target }) => {
    const button = target.closest("button");
    if (button?.name && !button.disabled) handle(button);
  });
}
