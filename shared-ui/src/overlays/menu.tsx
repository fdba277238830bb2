import { Ellipsis, type LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from 'react';
import { Link } from 'react-router';
import { Spinner } from '../feedback/spinner';
import { moveFocus } from '../navigation/arrow-keys';
import { MenuHeading, MenuPopup, MenuRow, MenuTrigger } from './menu-styles';
import { type PopupAlign, placePopup } from './place-popup';

export type MenuItem = { label: string; icon?: LucideIcon; danger?: boolean } & (
  | { to: string }
  | { onSelect: () => void }
);

interface MenuProps {
  /** The button's accessible name. */
  label: string;
  items: readonly MenuItem[];
  /** Shown above the items. */
  heading?: ReactNode;
  align?: PopupAlign;
  /** Shows a spinner in the button, which then does not open. */
  busy?: boolean;
  /** Styles the button. */
  className?: string;
  /** The button's content: three dots by default. */
  children?: ReactNode;
}

/** A button with a popup of actions and links. The popup is a popover, so no scrolling parent can clip it. */
export function Menu({
  label,
  items,
  heading,
  align = 'end',
  busy,
  className,
  children,
}: MenuProps): ReactNode {
  const id = useId();
  const trigger = useRef<HTMLButtonElement>(null);
  const popup = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);

  useLayoutEffect(() => {
    if (!open) return;
    const place = (): void => {
      if (popup.current && trigger.current) placePopup(popup.current, trigger.current, align);
    };
    place();
    popup.current?.querySelector<HTMLElement>('[role=menuitem]')?.focus({ preventScroll: true });

    const listening = new AbortController();
    window.addEventListener('scroll', place, { capture: true, signal: listening.signal });
    window.addEventListener('resize', place, { signal: listening.signal });
    return () => listening.abort();
  }, [open, align]);

  function close(): void {
    popup.current?.hidePopover();
    trigger.current?.focus();
  }

  function handleKey(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Tab' || event.key === 'Escape') close();
    else moveFocus(event, 'menuitem', 'column');
  }

  return (
    <>
      <MenuTrigger
        ref={trigger}
        type="button"
        className={className}
        popoverTarget={busy ? undefined : id}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={open}
        aria-disabled={busy || undefined}
      >
        {busy ? <Spinner /> : (children ?? <Ellipsis size={20} />)}
      </MenuTrigger>
      <MenuPopup
        ref={popup}
        id={id}
        popover="auto"
        // The browser shows a popover a moment before it reports the toggle, which is when it can be placed.
        style={{ visibility: open ? 'visible' : 'hidden' }}
        onToggle={({ newState }) => setOpen(newState === 'open')}
        onKeyDown={handleKey}
      >
        {heading && <MenuHeading>{heading}</MenuHeading>}
        <div role="menu" aria-label={label}>
          {items.map((item) => (
            <Item key={item.label} item={item} onDone={close} />
          ))}
        </div>
      </MenuPopup>
    </>
  );
}

function Item({ item, onDone }: { item: MenuItem; onDone: () => void }): ReactNode {
  const shared = {
    role: 'menuitem',
    tabIndex: -1,
    $danger: item.danger,
    onClick: (): void => {
      onDone();
      if ('onSelect' in item) item.onSelect();
    },
    children: (
      <>
        {item.icon && <item.icon size={18} />}
        {item.label}
      </>
    ),
  };
  return 'to' in item ? (
    <MenuRow as={Link} to={item.to} {...shared} />
  ) : (
    <MenuRow type="button" {...shared} />
  );
}
