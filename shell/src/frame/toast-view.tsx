import {
  ButtonLink,
  color,
  IconButton,
  Muted,
  motion,
  NOTICE_ICONS,
  radius,
  Spinner,
  shadow,
  TONES,
  text,
  useT,
} from '@nikhaar/shared-ui';
import type { Toast } from '@nikhaar/shared-ui/singleton';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';

const appear = keyframes`
  from { opacity: 0; transform: translateY(8px); }
`;

const Box = styled.div`
  display: flex;
  align-items: center;
  gap: 12px;
  width: min(420px, 100vw - 32px);
  padding: 10px 6px 10px 16px;
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${shadow.overlay};
  color: ${color.ink};
  animation: ${appear} ${motion.medium};
  pointer-events: auto;
`;

const Words = styled.div`
  flex: 1;
  min-width: 0;
  font-size: ${text.control};
`;

/** One toast. Whoever shows it also places it, times it, and wraps it in a live region. */
export function ToastView({ toast, onDismiss }: { toast: Toast; onDismiss: () => void }): ReactNode {
  const t = useT();
  return (
    <Box>
      <KindIcon kind={toast.kind} />
      <Words>
        <strong>{toast.title}</strong>
        {toast.text && <Muted>{toast.text}</Muted>}
      </Words>
      {toast.action && (
        <ButtonLink size="small" to={toast.action.to} onClick={onDismiss}>
          {toast.action.label}
        </ButtonLink>
      )}
      <IconButton variant="ghost" label={t('Dismiss')} onClick={onDismiss}>
        <X />
      </IconButton>
    </Box>
  );
}

function KindIcon({ kind }: Pick<Toast, 'kind'>): ReactNode {
  if (kind === 'loading') return <Spinner size={20} />;
  const Icon = NOTICE_ICONS[kind];
  return <Icon size={22} color={TONES[kind].ink} />;
}
