// A button that opens a panel of choices or settings under it.

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { isBlocked } from "../state/core/dispatch";
import { openMenu } from "../state/core/overlays";
import { Icon, type IconName } from "./icons";

interface Props {
  /** What it is for. */
  name: string;
  /** A chip shows the present setting. Any other menu shows its name. */
  chip?: string;
  icon?: IconName;
  /** It is called only while the menu is open, so that a closed one costs a step nothing. */
  children: () => ComponentChildren;
}

/** In pixels. */
const EDGE = 8;

/** The focus goes back to the menu's button. */
function closeMenu(): void {
  document.querySelector<HTMLElement>(".menu:focus-within > button")?.focus();
  openMenu.value = null;
}

function Panel({ name, children }: Props) {
  const panel = useRef<HTMLFieldSetElement>(null);
  useLayoutEffect(() => {
    const target = panel.current as HTMLElement;
    const { top, right } = target.getBoundingClientRect();
    target.style.translate = `${Math.min(0, document.documentElement.clientWidth - EDGE - right)}px`;
    target.style.maxHeight = `${innerHeight - EDGE - top}px`;

    const listening = new AbortController();
    const closeIfOutside = (event: Event) => {
      if (!target.parentElement?.contains(event.target as Node)) openMenu.value = null;
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Escape") event.preventDefault();
      if (event.key === "Escape" || event.key.startsWith("Page")) closeMenu();
    };
    document.addEventListener("pointerdown", closeIfOutside, listening);
    document.addEventListener("focusin", closeIfOutside, listening);
    document.addEventListener("keydown", onKey, listening);
    return () => listening.abort();
  }, []);
  return (
    <fieldset class="menu-panel" aria-label={name} ref={panel}>
      {children()}
    </fieldset>
  );
}

export function Menu(props: Props) {
  const { name, chip, icon } = props;
  const id = useId();
  const isOpen = openMenu.value === id;
  const toggle = () => {
    openMenu.value = isOpen ? null : id;
  };
  return (
    <div class="menu">
      <button
        type="button"
        class={icon ? "icon plain" : chip ? "chip" : "plain"}
        title={chip || icon ? name : undefined}
        aria-label={chip?.startsWith(name) ? chip : chip ? `${name}: ${chip}` : name}
        aria-expanded={isOpen}
        onClick={toggle}
      >
        {icon ? <Icon name={icon} /> : <span>{chip ?? name}</span>}
      </button>
      {isOpen && <Panel {...props} />}
    </div>
  );
}

interface ItemProps {
  children: ComponentChildren;
  onClick: () => void;
  /** For one of several choices. */
  chosen?: boolean;
  disabled?: boolean;
}

/** It closes its menu. */
export function MenuItem({ children, onClick, chosen, ...props }: ItemProps) {
  const disabled = props.disabled || isBlocked(onClick);
  const choose = () => {
    closeMenu();
    onClick();
  };
  return (
    <button
      type="button"
      class="item"
      aria-pressed={chosen}
      aria-disabled={disabled}
      onClick={() => disabled || choose()}
    >
      {children}
    </button>
  );
}
