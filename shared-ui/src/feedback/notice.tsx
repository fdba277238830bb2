import { CircleAlert, CircleCheck, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { radius, text } from '../theme/tokens';
import { TONES } from '../theme/tones';

export type NoticeKind = 'info' | 'success' | 'warning' | 'error';

export const NOTICE_ICONS: Record<NoticeKind, LucideIcon> = {
  info: Info,
  success: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
};

const Box = styled.div<{ $kind: NoticeKind }>`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 10px;
  padding: 12px 16px;
  border-radius: ${radius.field};
  font-size: ${text.small};
  ${({ $kind }) => `background: ${TONES[$kind].fill}; color: ${TONES[$kind].ink};`}
`;

const Title = styled.strong`
  display: block;
`;

interface NoticeProps {
  kind?: NoticeKind;
  title?: string;
  className?: string;
  children?: ReactNode;
}

export function Notice({ kind = 'info', title, className, children }: NoticeProps): ReactNode {
  const Icon = NOTICE_ICONS[kind];
  return (
    <Box role={kind === 'error' ? 'alert' : 'status'} className={className} $kind={kind}>
      <Icon size={20} />
      <div>
        {title && <Title>{title}</Title>}
        {children}
      </div>
    </Box>
  );
}
