import { dayOf, paths } from '@nikhaar/contract';
import {
  Card,
  CardTitle,
  color,
  formatCount,
  formatDay,
  IconButton,
  Muted,
  media,
  screenHeight,
  text,
} from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { ArrowLeft } from 'lucide-react';
import { type ReactNode, useSyncExternalStore } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { styled } from 'styled-components';
import { HeadRow } from './till-styles';

const WIDE = media.desktop.replace('@media ', '');

function watchWidth(onChange: () => void): () => void {
  const query = matchMedia(WIDE);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

/** The till's parts come in another order on a wide screen. Reordering them by CSS would leave Tab's order behind. */
export function useIsWide(): boolean {
  return useSyncExternalStore(watchWidth, () => matchMedia(WIDE).matches);
}

const Head = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px 12px;

  h1 {
    flex: 1;
    font-size: ${text.h2};
    white-space: nowrap;
  }

  ${media.phone} {
    margin-top: -12px;

    > select {
      flex-basis: 100%;
      order: 1;
    }
  }
`;

const Back = styled(IconButton)`
  ${media.tablet} {
    display: none;
  }
`;

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) clamp(350px, 42%, 400px);
  align-items: start;
  gap: 20px;
`;

const BillCard = styled(Card)`
  position: sticky;
  top: 16px;
  display: flex;
  flex-direction: column;
  height: calc(${screenHeight} - 112px);
  min-height: 420px;
  padding: 0;

  > ${HeadRow} {
    flex: none;
    min-height: 56px;
    padding-inline: 16px;
  }
`;

const Scroller = styled.div`
  flex: 1;
  overflow-y: auto;

  > * {
    border-top: 1px solid ${color.line};
  }
`;

export function TillHead({ children }: { children?: ReactNode }): ReactNode {
  const navigate = useNavigate();
  const isFirstPage = useLocation().key === 'default';
  return (
    <Head>
      <Back label="Back" onClick={() => (isFirstPage ? navigate(paths.dashboard) : navigate(-1))}>
        <ArrowLeft />
      </Back>
      <h1>New Sale</h1>
      {children}
    </Head>
  );
}

type Parts = Record<'head' | 'client' | 'lines' | 'picker' | 'extras' | 'totals' | 'payBar', ReactNode>;

export function TillLayout({
  isWide,
  count,
  head,
  client,
  lines,
  picker,
  extras,
  totals,
  payBar,
}: Parts & { isWide: boolean; count: number }): ReactNode {
  if (!isWide) {
    return (
      <Stack $gap={12}>
        {head}
        {client}
        <Card $flush>{lines}</Card>
        {picker}
        {extras}
        <Card $flush>{totals}</Card>
        {payBar}
      </Stack>
    );
  }
  return (
    <Columns>
      <Stack>
        {head}
        {client}
        {picker}
      </Stack>
      <BillCard as="section" aria-label="Bill" $raised>
        <HeadRow>
          <CardTitle>Bill</CardTitle>
          <Muted>
            {formatCount(count, 'item')} · {formatDay(dayOf(Date.now()))}
          </Muted>
        </HeadRow>
        <Scroller>
          {lines}
          {extras}
          {totals}
        </Scroller>
        {payBar}
      </BillCard>
    </Columns>
  );
}
