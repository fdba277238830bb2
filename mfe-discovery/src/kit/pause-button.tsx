import { IconButton } from '@nikhaar/shared-ui';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Autoplay } from './use-autoplay';

const Small = styled(IconButton)`
  && svg {
    width: 14px;
    height: 14px;
    fill: currentColor;
  }
`;

export function PauseButton({ autoplay, subject }: { autoplay: Autoplay; subject: string }): ReactNode {
  return (
    <Small
      variant="ghost"
      label={`${autoplay.paused ? 'Play' : 'Pause'} ${subject}`}
      onClick={autoplay.togglePaused}
    >
      {autoplay.paused ? <Play /> : <Pause />}
    </Small>
  );
}
