import type { ComponentProps, ReactNode } from 'react';
import { styled } from 'styled-components';
import { media, text } from '../theme/tokens';
import { controlStyles, selectArrow } from './control-styles';

const Compact = styled.select`
  ${controlStyles}
  ${selectArrow}
  width: auto;
  max-width: min(100%, 280px);
  min-height: 44px;
  font-weight: 600;

  ${media.tablet} {
    font-size: ${text.small};
  }
`;

/** A select for toolbars, whose label is heard and not seen. */
export function Select({ label, ...rest }: { label: string } & ComponentProps<'select'>): ReactNode {
  return <Compact aria-label={label} {...rest} />;
}
