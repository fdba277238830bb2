import { Ellipsis, type LucideIcon } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { createPortal } from 'react-dom';
import { Link } from 'react-router';
import { Spinner } from '../feedback/spinner';
import { moveFocus } from '../navigation/arrow-keys';
import { MenuHeading, MenuPopup, MenuRow, MenuTrigger } from './menu-styles';
import { type PopupAlign, placePopup } from './place-popup';
import { useDismiss } from './use-dismiss';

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

/** A button with a popup of actions and links. The popup lies outside the page, so no scrolling parent can clip it. */
export function Menu({
  label,
  items,
  heading,
  align = 'end',
  busy,
  className,
  children,
}: MenuProps): ReactNode {
  const trigger = useRef<HTMLButtonElement>(null);
  const popup = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState(false);
  useDismiss(open, { popup, trigger }, () => setOpen(false));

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
    setOpen(false);
    trigger.current?.focus();
  }

  function handleKey(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Tab') close();
    else moveFocus(event, 'menuitem', 'column');
  }

  return (
    <>
      <MenuTrigger
        ref={trigger}
        type="button"
        className={className}
        onClick={() => setOpen(!open && !busy)}
        aria-label={label}
        aria-haspopup="menu"
        aria-expanded={open}
        aria-disabled={busy || undefined}
      >
        {busy ? <Spinner /> : (children ?? <Ellipsis size={20} />)}
      </MenuTrigger>
      {open &&
        createPortal(
          <MenuPopup ref={popup} data-popup onKeyDown={handleKey}>
            {heading && <MenuHeading>{heading}</MenuHeading>}
            <div role="menu" aria-label={label}>
              {items.map((item) => (
                <Item key={item.label} item={item} onDone={close} />
              ))}
            </div>
          </MenuPopup>,
          // While a dialog is open, whatever is outside it is covered and dead.
          trigger.current?.closest('dialog') ?? document.body,
        )}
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
