import type { AppName } from '@nikhaar/contract';
import { Button, Card, Muted, text, useHydrated } from '@nikhaar/shared-ui';
import { Bell, BellOff, Download } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { styled } from 'styled-components';
import { usePush } from './use-push';

/** Chrome's `beforeinstallprompt`, which other browsers and TypeScript lack. */
type InstallOffer = Event & { prompt(): Promise<unknown> };

const PUSH_SAYS = {
  unsupported:
    'This browser cannot show notifications. On an iPhone, add this page to the home screen and open it there.',
  blocked: "Notifications are blocked. Allow them for this site in the browser's settings.",
  off: 'Hear of requests, moves and cancellations while the site is closed.',
  on: 'Notifications are on, until you log out.',
};

const Box = styled(Card)`
  display: grid;
  gap: 12px;

  h2 {
    font-size: ${text.h3};
  }
`;

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 16px;

  > p {
    flex: 1 1 240px;
  }
`;

function Install(): ReactNode {
  const [offer, setOffer] = useState<InstallOffer>();
  useEffect(() => {
    const keep = (event: Event): void => setOffer(event as InstallOffer);
    addEventListener('beforeinstallprompt', keep);
    return () => removeEventListener('beforeinstallprompt', keep);
  }, []);
  if (!('serviceWorker' in navigator)) return null;

  const isInstalled = matchMedia('(display-mode: standalone)').matches;
  return (
    <Row>
      <Muted>
        With no connection, this device shows today's diary as it last saw it.
        {!isInstalled &&
          !offer &&
          " To keep it one tap away, choose Add to Home Screen in the browser's menu."}
      </Muted>
      {offer && (
        <Button variant="outline" onClick={() => offer.prompt().finally(() => setOffer(undefined))}>
          <Download />
          Add to Home Screen
        </Button>
      )}
    </Row>
  );
}

function Settings({ app }: { app: AppName }): ReactNode {
  const { state, toggle, isBusy } = usePush(app);
  if (state === 'not offered' && !('serviceWorker' in navigator)) return null;
  return (
    <Box as="section" aria-label="This Device">
      <h2>This Device</h2>
      {state !== 'not offered' && (
        <Row>
          <Muted>{PUSH_SAYS[state]}</Muted>
          {(state === 'on' || state === 'off') && (
            <Button variant="outline" disabled={isBusy} onClick={toggle}>
              {state === 'on' ? <BellOff /> : <Bell />}
              {state === 'on' ? 'Turn Off Notifications' : 'Turn On Notifications'}
            </Button>
          )}
        </Row>
      )}
      <Install />
    </Box>
  );
}

/** Notifications and installing, for the page that calls `useKeptDay`. Only the browser knows what it can do. */
export function ThisDevice({ app }: { app: AppName }): ReactNode {
  return useHydrated() && <Settings app={app} />;
}
