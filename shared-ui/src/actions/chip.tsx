import { Check } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, motion, radius, text } from '../theme/tokens';

const Toggle = styled.button`
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-height: 44px;
  padding: 0 16px;
  border: 1px solid ${color.control};
  border-radius: ${radius.pill};
  background: ${color.surface};
  font-size: ${text.small};
  font-weight: 600;
  transition: background-color ${motion.quick};

  &:hover {
    border-color: ${color.plum};
  }

  &[aria-pressed='true'] {
    border-color: ${color.plum};
    background: ${color.plum};
    color: ${color.surface};
  }
`;

export function Chip({
  selected,
  children,
  ...rest
}: ComponentProps<'button'> & { selected: boolean }): ReactNode {
  return (
    <Toggle type="button" aria-pressed={selected} {...rest}>
      {selected && <Check size={16} />}
      {children}
    </Toggle>
  );
}
