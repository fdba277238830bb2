import { type GiftCard, getGiftCardSummary, listGiftCards, paths } from '@nikhaar/contract';
import {
  Button,
  EmptyState,
  formatCount,
  formatDate,
  formatRupees,
  Muted,
  Notice,
  PageHeader,
  TextLink,
} from '@nikhaar/shared-ui';
import {
  Inline,
  PagedList,
  Row,
  RowDetails,
  SearchForm,
  Stack,
  useFilters,
} from '@nikhaar/shared-ui/dashboard';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { SalonGate } from '../salon-choice/salon-gate';
import { SalonPicker } from '../salon-choice/salon-picker';
import type { SalonChoice } from '../salon-choice/use-salon-choice';
import { CardStatus } from './card-status';
import { SellDialog } from './sell-dialog';

function CardRow({ card }: { card: GiftCard }): ReactNode {
  return (
    <Row>
      <RowDetails>
        <Inline>
          <TextLink to={paths.ownerGiftCard(card.id)}>Card ending in {card.code.slice(-4)}</TextLink>
          <CardStatus status={card.status} voided={card.voided} />
        </Inline>
        <Muted>
          {card.recipient && `For ${card.recipient} · `}Sold {formatDate(card.created_at)} · Valid until{' '}
          {formatDate(card.expires_at)}
        </Muted>
      </RowDetails>
      <p>
        <strong>{formatRupees(card.balance)}</strong> <Muted as="span">of {formatRupees(card.amount)}</Muted>
      </p>
    </Row>
  );
}

function GiftCards(choice: SalonChoice): ReactNode {
  const { salon } = choice;
  const { get, page } = useFilters();
  const [isSelling, setIsSelling] = useState(false);
  const search = get('search');
  const params = { id: salon.id };
  const cards = useQuery({ ...apiQuery(listGiftCards, { params, query: { search, page } }), staleTime: 0 });
  const { data: summary } = useQuery({ ...apiQuery(getGiftCardSummary, { params }), staleTime: 0 });
  const needsPremium = summary?.can_sell === false;

  const empty = search ? (
    <EmptyState
      title="No gift card matches"
      text="Try the last four characters of the code, or the name on the card."
    />
  ) : (
    <EmptyState
      title="No gift cards yet"
      text="Sell one at your counter, print it, and redeem it at checkout."
    />
  );

  return (
    <>
      <PageHeader
        title="Gift Cards"
        subtitle={
          summary?.active_count
            ? `${formatRupees(summary.outstanding)} unspent on ${formatCount(summary.active_count, 'card')} at ${salon.name}`
            : salon.name
        }
      >
        <SalonPicker {...choice} />
        {!needsPremium && (
          <Button onClick={() => setIsSelling(true)}>
            <Plus />
            Sell a Gift Card
          </Button>
        )}
      </PageHeader>
      <Stack>
        {needsPremium && (
          <Notice>
            Selling gift cards needs Premium. Cards that are already sold can still be redeemed.{' '}
            {salon.role === 'owner' && <TextLink to={paths.billing}>See Plans</TextLink>}
          </Notice>
        )}
        <SearchForm label="Look up a gift card" placeholder="Code or name" />
        <PagedList label="Gift cards" query={cards} empty={empty}>
          {(card) => <CardRow card={card} />}
        </PagedList>
      </Stack>
      {isSelling && <SellDialog salonId={salon.id} onClose={() => setIsSelling(false)} />}
    </>
  );
}

export function Component(): ReactNode {
  return (
    <>
      <PageMeta title="Gift Cards" noindex />
      <SalonGate title="Gift Cards" purpose="sell gift cards">
        {(choice) => <GiftCards {...choice} />}
      </SalonGate>
    </>
  );
}
