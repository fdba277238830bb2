import { color, radius, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

export const MAIN_ID = 'main';

export const Main = styled.main.attrs({ id: MAIN_ID, tabIndex: -1 })`
  flex: 1;
  min-width: 0;
  outline: none;
`;

const Skip = styled.a`
  position: fixed;
  z-index: 100;
  top: 8px;
  left: 8px;
  padding: 10px 20px;
  border-radius: ${radius.pill};
  background: ${color.plum};
  color: ${color.surface};
  font-weight: 600;

  &:not(:focus) {
    transform: translateY(-200%);
  }
`;

export function SkipLink(): ReactNode {
  const t = useT();
  return <Skip href={`#${MAIN_ID}`}>{t('Skip to content')}</Skip>;
}
