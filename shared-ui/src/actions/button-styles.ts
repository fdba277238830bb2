import { css } from 'styled-components';
import { color, media, motion, radius, text } from '../theme/tokens';

/** `accent` is for dark backgrounds only. */
export type ButtonVariant = 'primary' | 'outline' | 'accent' | 'ghost' | 'danger';
export type ButtonSize = 'small' | 'medium' | 'large';

export interface ButtonLook {
  variant?: ButtonVariant;
  size?: ButtonSize;
  fullWidth?: boolean;
}

export interface ButtonStyleProps {
  $variant?: ButtonVariant;
  $size?: ButtonSize;
  $fullWidth?: boolean;
}

const VARIANTS: Record<ButtonVariant, { ink: string; fill: string; edge?: string; hover: string }> = {
  primary: { ink: color.surface, fill: color.plum, hover: color.night },
  outline: { ink: color.plum, fill: color.surface, edge: color.plum, hover: color.blush },
  accent: { ink: color.ink, fill: color.marigold, hover: color.pendingFill },
  ghost: { ink: color.ink, fill: 'transparent', hover: color.sand },
  danger: { ink: color.surface, fill: color.cancelled, hover: color.night },
};

const SIZES: Record<ButtonSize, string> = {
  small: `min-height: 36px; padding: 4px 16px; font-size: ${text.small}; ${media.touch} { min-height: 44px; }`,
  medium: `min-height: 44px; padding: 4px 20px; font-size: ${text.control};`,
  large: `min-height: 52px; padding: 4px 28px; font-size: ${text.body};`,
};

export const buttonStyles = css<ButtonStyleProps>`
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 8px;
  border-radius: ${radius.pill};
  font-weight: 600;
  line-height: 1.2;
  text-align: center;
  transition: background-color ${motion.quick};
  ${({ $size = 'medium' }) => SIZES[$size]}
  ${({ $fullWidth }) => ($fullWidth ? 'width: 100%;' : 'flex: none; max-width: 100%;')}
  ${({ $variant = 'primary' }) => {
    const { ink, fill, edge = 'transparent', hover } = VARIANTS[$variant];
    return `
      border: 1px solid ${edge}; background: ${fill}; color: ${ink};
      ${media.hover} { &:hover:not(:disabled) { background: ${hover}; } }
    `;
  }}

  &:disabled:not([aria-busy='true']) {
    border-color: transparent;
    background: ${color.sand};
    color: ${color.muted};
  }

  svg {
    width: 1.15em;
    height: 1.15em;
  }
`;
