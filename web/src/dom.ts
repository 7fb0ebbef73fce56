/** The few ways in which the page touches its document. None of them parses markup. */

/** The element of `page.html` with this id. */
export function byId<Tag extends keyof HTMLElementTagNameMap>(
  id: string,
  tag: Tag,
): HTMLElementTagNameMap[Tag] {
  const element = document.getElementById(id);
  if (element?.localName !== tag) throw new Error(`the page has no <${tag} id="${id}">`);
  return element as HTMLElementTagNameMap[Tag];
}

export function create<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export function onClick(id: string, act: () => unknown): HTMLButtonElement {
  const button = byId(id, "button");
  button.addEventListener("click", () => button.ariaDisabled === "true" || act());
  return button;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. */
export function enable(button: HTMLButtonElement, isEnabled: boolean): void {
  button.ariaDisabled = String(!isEnabled);
}

/** Text that has not changed is not announced again. */
export function write(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** The library's remarks are clauses. */
export function sentence(clause: string): string {
  const end = /[.\n]$|\n/.test(clause) ? "" : ".";
  return clause.charAt(0).toUpperCase() + clause.slice(1) + end;
}

export function isTyping({ target }: Event): boolean {
  const fields = "textarea, input:not([type=radio], [type=checkbox]), dialog";
  return target instanceof Element && target.closest(fields) !== null;
}
