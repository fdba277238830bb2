import { color, useT } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { useNavigation } from 'react-router';
import { keyframes, styled } from 'styled-components';

const advance = keyframes`
  from { transform: scaleX(0); }
`;

// The delay keeps quick navigations from flashing it.
const Bar = styled.div`
  position: fixed;
  z-index: 100;
  inset: 0 10% auto 0;
  height: 3px;
  background: ${color.marigold};
  transform-origin: left;
  animation: ${advance} 8s 150ms cubic-bezier(0, 1, 0.3, 1) backwards;
`;

/** Shows that the next page is on its way, while the present one stays usable. */
export function NavigationBar(): ReactNode {
  const t = useT();
  return useNavigation().state !== 'idle' && <Bar role="progressbar" aria-label={t('Loading the page')} />;
}
