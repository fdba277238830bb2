import { IconButton, msg, useT } from '@nikhaar/shared-ui';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Autoplay } from './use-autoplay';

const LABELS = {
  slideshow: { play: msg('Play slideshow'), pause: msg('Pause slideshow') },
  salons: { play: msg('Play featured salons'), pause: msg('Pause featured salons') },
};

const Small = styled(IconButton)`
  && svg {
    width: 14px;
    height: 14px;
    fill: currentColor;
  }
`;

export function PauseButton({
  autoplay,
  subject,
}: {
  autoplay: Autoplay;
  subject: keyof typeof LABELS;
}): ReactNode {
  const t = useT();
  return (
    <Small
      variant="ghost"
      label={t(LABELS[subject][autoplay.paused ? 'play' : 'pause'])}
      onClick={autoplay.togglePaused}
    >
      {autoplay.paused ? <Play /> : <Pause />}
    </Small>
  );
}
