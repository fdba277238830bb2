import type { ComponentProps, ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router';
import { styled } from 'styled-components';
import { Spinner } from '../feedback/spinner';
import { type ButtonLook, type ButtonStyleProps, buttonStyles } from './button-styles';

const StyledButton = styled.button<ButtonStyleProps>`
  ${buttonStyles}
`;

const StyledLink = styled(Link)<ButtonStyleProps>`
  ${buttonStyles}
`;

export interface ButtonProps extends ButtonLook, ComponentProps<'button'> {
  /** Shows a spinner and disables the button. */
  busy?: boolean;
}

export function Button({
  variant,
  size,
  fullWidth,
  busy,
  disabled,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <StyledButton
      type="button"
      $variant={variant}
      $size={size}
      $fullWidth={fullWidth}
      disabled={disabled || busy}
      aria-busy={busy || undefined}
      {...rest}
    >
      {busy && <Spinner />}
      {children}
    </StyledButton>
  );
}

/** A link that looks like a button. `to` may also be a `tel:`, `mailto:` or outside address. */
export function ButtonLink({ variant, size, fullWidth, ...rest }: ButtonLook & LinkProps): ReactNode {
  return <StyledLink $variant={variant} $size={size} $fullWidth={fullWidth} {...rest} />;
}

/** A link to a file of the API. The router's own link would put the page's language in front of its path. */
export function DownloadButton({
  variant,
  size,
  fullWidth,
  ...rest
}: ButtonLook & ComponentProps<'a'>): ReactNode {
  return <StyledButton as="a" download $variant={variant} $size={size} $fullWidth={fullWidth} {...rest} />;
}
