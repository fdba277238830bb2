import { X } from 'lucide-react';
import {
  type ComponentProps,
  type MouseEvent,
  type ReactNode,
  type SyntheticEvent,
  useId,
  useLayoutEffect,
  useRef,
} from 'react';
import { keyframes, styled } from 'styled-components';
import { IconButton } from '../actions/icon-button';
import { useT } from '../language/use-t';
import { CardTitle } from '../layout/typography';
import { color, media, motion, radius, screenHeight, shadow, size } from '../theme/tokens';

const rise = keyframes`
  from { opacity: 0; transform: translateY(16px); }
`;

const Surface = styled.dialog<{ $width: number }>`
  display: flex;
  flex-direction: column;
  width: ${({ $width }) => $width}px;
  max-height: calc(${screenHeight} - 32px);
  margin: auto;
  padding: 0;
  border: 0;
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.overlay};
  color: ${color.ink};
  text-align: start;
  white-space: normal;
  animation: ${rise} ${motion.medium};

  &::backdrop {
    background: ${color.scrim};
  }

  ${media.phone} {
    width: 100%;
    max-width: none;
    margin-bottom: 0;
    border-radius: ${radius.card} ${radius.card} 0 0;
  }
`;

const Head = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 12px;
  padding: 12px 12px 4px ${size.gutter};
`;

const Body = styled.div`
  padding: 4px ${size.gutter} ${size.gutter};
  overflow-y: auto;
`;

/** The row of buttons that ends a dialog. */
export const DialogActions = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: flex-end;
  gap: 12px;
  margin-top: 24px;
`;

interface DialogProps extends Pick<ComponentProps<'dialog'>, 'onKeyDown' | 'children'> {
  open: boolean;
  title: string;
  onClose: () => void;
  width?: number;
}

/** A modal dialog, and a bottom sheet on phones. Its content exists only while it is open. */
export function Dialog({ open, ...rest }: DialogProps): ReactNode {
  return open && <OpenDialog {...rest} />;
}

function OpenDialog({
  title,
  onClose,
  width = 480,
  onKeyDown,
  children,
}: Omit<DialogProps, 'open'>): ReactNode {
  const t = useT();
  const ref = useRef<HTMLDialogElement>(null);
  const edited = useRef(false);
  const isUnsent = useRef(false);
  const tapped = useRef(false);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const askFirst = (event: Event): unknown => isUnsent.current && event.preventDefault();
    addEventListener('beforeunload', askFirst);
    return () => {
      removeEventListener('beforeunload', askFirst);
      // Closing it before React removes it is what gives the focus back to the opener.
      dialog?.close();
    };
  }, []);

  // Controls outside a form, such as filters, apply at once and leave nothing to lose.
  function noteEdit({ target }: SyntheticEvent): void {
    if (!(target instanceof Element && target.closest('dialog form'))) return;
    edited.current = true;
    isUnsent.current = true;
  }

  // A double tap on the opener lands its second half here: on the backdrop, or on the button that confirms.
  function dropOpenersTap(event: MouseEvent): void {
    if (event.detail <= 1) tapped.current = true;
    if (tapped.current) return;
    event.preventDefault();
    event.stopPropagation();
  }

  // Only the backdrop reports the dialog itself as the target: its children cover the rest.
  function closeFromBackdrop(event: MouseEvent): void {
    if (event.target !== ref.current) return;
    // Left alone, the press would take the focus from the opener.
    event.preventDefault();
    // A stray tap must not throw away what was typed. Close and Escape still do.
    if (!edited.current) onClose();
  }

  return (
    <Surface
      ref={ref}
      aria-labelledby={titleId}
      $width={width}
      onKeyDown={onKeyDown}
      onClose={({ target }) => target === ref.current && !ref.current.open && onClose()}
      onMouseDownCapture={dropOpenersTap}
      onClickCapture={dropOpenersTap}
      onMouseDown={closeFromBackdrop}
      onChange={noteEdit}
      onSubmit={() => {
        isUnsent.current = false;
      }}
    >
      <Head>
        <CardTitle id={titleId}>{title}</CardTitle>
        <IconButton variant="ghost" label={t('Close')} onClick={onClose}>
          <X />
        </IconButton>
      </Head>
      <Body>{children}</Body>
    </Surface>
  );
}
