import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { CardTitle } from '../layout/typography';
import { color } from '../theme/tokens';

const Frame = styled.div`
  display: grid;
  justify-items: center;
  gap: 8px;
  padding: 40px 16px;
  text-align: center;

  > p {
    max-width: 46ch;
    color: ${color.muted};
    overflow-wrap: anywhere;
  }
`;

const Actions = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 12px;
  margin-top: 12px;
`;

export interface EmptyStateProps {
  title: string;
  text?: ReactNode;
  /** The heading's level: `h1` when this is the whole page. */
  titleAs?: 'h1' | 'h2' | 'h3';
  /** The way on: usually one button. */
  children?: ReactNode;
}

export function EmptyState({ title, text, titleAs = 'h2', children }: EmptyStateProps): ReactNode {
  return (
    <Frame>
      <img src="/images/empty.svg" alt="" width={240} height={180} />
      <CardTitle as={titleAs}>{title}</CardTitle>
      {text && <p>{text}</p>}
      {children && <Actions>{children}</Actions>}
    </Frame>
  );
}
