type Child = Node | string | false | undefined;

/** A string among the children becomes text, never markup. Classes get the prefix "rb-". */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  classes: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  if (classes) element.className = classes.replace(/\S+/g, "rb-$&");
  element.append(...children.filter((child): child is Node | string => Boolean(child)));
  return element;
}

export function button(
  classes: string,
  action: () => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = el("button", classes, ...children);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

/** A button that shows a line drawing, 24 units a side. */
export function iconButton(label: string, path: string, action: () => void): HTMLButtonElement {
  const space = "http://www.w3.org/2000/svg";
  const icon = document.createElementNS(space, "svg");
  icon.setAttribute("viewBox", "0 0 24 24");
  icon.appendChild(document.createElementNS(space, "path")).setAttribute("d", path);
  const element = button("icon", action, icon);
  element.title = label;
  element.setAttribute("aria-label", label);
  return element;
}

/** Leaves equal text alone, which spares the browser a layout. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export const svgUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** What a gamepad or the arrow keys can move among. */
export function controlsIn(parent: Element): HTMLElement[] {
  return [...parent.querySelectorAll<HTMLElement>("button, input, select, summary")].filter(
    (control) => control.offsetParent && !control.closest("[inert]"),
  );
}

/** Gives the focus to the nearest control in that direction. */
export function moveFocus(parent: Element, x: number, y: number): void {
  const controls = controlsIn(parent);
  const from = parent.querySelector(":focus")?.getBoundingClientRect();
  const cost = (control: HTMLElement): number => {
    if (!from) return 0;
    const to = control.getBoundingClientRect();
    const gapX = Math.max(to.left - from.right, 0) + Math.min(to.right - from.left, 0);
    const gapY = Math.max(to.top - from.bottom, 0) + Math.min(to.bottom - from.top, 0);
    const ahead = gapX * x + gapY * y;
    return ahead > 0 ? ahead + 4 * Math.abs(gapX * y + gapY * x) : Infinity;
  };
  let nearest: HTMLElement | undefined;
  let least = Infinity;
  for (const control of controls) {
    if (cost(control) < least) [nearest, least] = [control, cost(control)];
  }
  nearest?.focus({ focusVisible: true } as FocusOptions);
}
