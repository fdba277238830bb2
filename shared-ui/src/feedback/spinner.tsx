import type { ReactNode } from 'react';
import { keyframes, styled } from 'styled-components';
import { useT } from '../language/use-t';
import { VisuallyHidden } from '../layout/visually-hidden';
import { color } from '../theme/tokens';

const turn = keyframes`
  to { transform: rotate(1turn); }
`;

const Ring = styled.span<{ $size: number }>`
  display: inline-block;
  flex: none;
  width: ${({ $size }) => $size}px;
  height: ${({ $size }) => $size}px;
  border: ${({ $size }) => ($size > 24 ? 3 : 2)}px solid;
  border-right-color: transparent;
  border-radius: 50%;
  animation: ${turn} 800ms linear infinite;
`;

const Centre = styled.div`
  position: relative;
  display: grid;
  place-items: center;
  min-height: 50vh;
  color: ${color.plum};
`;

/** Decoration in the text's colour. Say in words beside it what is going on. */
export function Spinner({ size = 16 }: { size?: number }): ReactNode {
  return <Ring aria-hidden $size={size} />;
}

export function PageSpinner({ label }: { label?: string }): ReactNode {
  const t = useT();
  return (
    <Centre role="status">
      <Spinner size={36} />
      <VisuallyHidden>{label ?? t('Loading')}</VisuallyHidden>
    </Centre>
  );
}
