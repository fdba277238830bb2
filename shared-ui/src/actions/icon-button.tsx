import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { color, media, motion } from '../theme/tokens';

const Round = styled.button<{ $plain: boolean }>`
  display: inline-grid;
  flex: none;
  place-items: center;
  width: 44px;
  height: 44px;
  border-radius: 50%;
  transition: background-color ${motion.quick};
  ${({ $plain }) => !$plain && `border: 1px solid ${color.line}; background: ${color.surface}; color: ${color.ink};`}

  ${media.hover} {
    &:hover:not(:disabled) {
      background: ${color.sand};
      color: ${color.ink};
    }
  }

  &:disabled {
    opacity: 0.45;
  }

  svg {
    width: 20px;
    height: 20px;
  }
`;

export interface IconButtonProps extends ComponentProps<'button'> {
  /** The accessible name, as the icon has no words. */
  label: string;
  variant?: 'outline' | 'ghost';
}

export function IconButton({ label, variant = 'outline', ...rest }: IconButtonProps): ReactNode {
  return <Round type="button" aria-label={label} $plain={variant === 'ghost'} {...rest} />;
}
