import { styled } from 'styled-components';
import { color, radius, shadow, size } from '../theme/tokens';

/** `$flush` drops the padding, for pictures and tables that reach the edge. */
export const Card = styled.div<{ $flush?: boolean; $raised?: boolean }>`
  min-width: 0;
  border: 1px solid ${color.line};
  border-radius: ${radius.card};
  background: ${color.surface};
  box-shadow: ${({ $raised }) => ($raised ? shadow.raised : shadow.rest)};
  ${({ $flush }) => ($flush ? 'overflow: hidden;' : `padding: ${size.gutter};`)}
`;
