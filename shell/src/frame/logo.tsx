import { PRODUCT_NAME } from '@nikhaar/contract';
import { color, font } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Lockup = styled.span<{ $onDark?: boolean }>`
  display: inline-flex;
  align-items: center;
  gap: 10px;
  color: ${({ $onDark }) => ($onDark ? color.surface : color.plum)};
  font: 600 1.625rem / 1 ${font.display};
  letter-spacing: -0.015em;
  vertical-align: middle;
`;

/** The mark and the name. Wrap it in a link where it should lead home. */
export function Logo({ onDark }: { onDark?: boolean }): ReactNode {
  return (
    <Lockup $onDark={onDark}>
      <img src="/images/logo.svg" alt="" width={34} height={34} />
      {PRODUCT_NAME}
    </Lockup>
  );
}
