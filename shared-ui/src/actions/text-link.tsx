import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import { styled } from 'styled-components';
import { color, text } from '../theme/tokens';

export const TextLink = styled(Link)`
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-height: 24px;
  color: ${color.rani};
  font-weight: 600;
  text-underline-offset: 3px;

  &:hover {
    text-decoration: underline;
  }

  svg {
    width: 16px;
    height: 16px;
  }
`;

const Back = styled(TextLink)`
  min-height: 44px;
  font-size: ${text.small};
  overflow-wrap: anywhere;
`;

export function BackLink({ children, ...rest }: LinkProps): ReactNode {
  return (
    <Back {...rest}>
      <ArrowLeft />
      {children}
    </Back>
  );
}
