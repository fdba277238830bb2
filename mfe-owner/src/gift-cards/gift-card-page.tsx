import { type GiftCard, getGiftCard, paths } from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  EmptyState,
  formatDate,
  formatRupees,
  Muted,
  media,
  PageHeader,
  WhatsAppButton,
} from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import { apiQueryOrNull } from '@nikhaar/shared-ui/data';
import { GiftCardFace, PageMeta } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { styled } from 'styled-components';
import { Loaded } from '../kit/loaded';
import { useRights } from '../kit/use-rights';
import { Ledger } from './ledger';
import { VoidDialog } from './void-dialog';

const Layout = styled(Stack)`
  gap: 24px;
  align-items: start;

  ${media.desktop} {
    grid-template-columns: minmax(0, 440px) minmax(0, 1fr);
  }
`;

const Printed = styled(Stack)`
  max-width: 440px;
  overflow-wrap: anywhere;
`;

const OnScreen = styled.div`
  @media print {
    display: none;
  }
`;

function howToUse({ salon_name }: GiftCard): string {
  return `Show the code when you pay at ${salon_name}, for all or part of the bill. To follow the balance, add it at ${location.origin}${paths.myGiftCards}`;
}

function Handover({ card }: { card: GiftCard }): ReactNode {
  const message = `Your gift card: ${formatRupees(card.balance)}, code ${card.code}, valid until ${formatDate(card.expires_at)}. ${howToUse(card)}`;
  return (
    <>
      <WhatsAppButton message={message} />
      <Button onClick={() => print()}>
        <Printer />
        Print Card
      </Button>
    </>
  );
}

export function Component(): ReactNode {
  const { id = '' } = useParams();
  const query = useQuery({ ...apiQueryOrNull(getGiftCard, { params: { id } }), staleTime: 0 });
  const card = query.data;
  const rightsAt = useRights();
  const [isVoiding, setVoiding] = useState(false);

  return (
    <>
      <PageMeta title="Gift Card" noindex />
      <OnScreen>
        <PageHeader title="Gift Card">
          <ButtonLink variant="outline" to={paths.ownerGiftCards}>
            All Gift Cards
          </ButtonLink>
          {card &&
            card.balance === card.amount &&
            !card.ledger[0]?.imported &&
            rightsAt(card.salon_id).may_refund && (
              <Button variant="outline" onClick={() => setVoiding(true)}>
                Void and Refund
              </Button>
            )}
          {card?.status === 'active' && <Handover card={card} />}
        </PageHeader>
      </OnScreen>
      <Loaded query={query}>
        {(found) =>
          found ? (
            <Layout>
              <Printed>
                <GiftCardFace card={found} />
                {found.old_code && <Muted>Its earlier code, {found.old_code}, works at the till too.</Muted>}
                {found.status === 'active' && <Muted>{howToUse(found)}</Muted>}
              </Printed>
              <OnScreen>
                <Ledger entries={found.ledger} />
              </OnScreen>
            </Layout>
          ) : (
            <EmptyState title="Gift card not found" text="None of your salons sold this card." />
          )
        }
      </Loaded>
      {card && isVoiding && <VoidDialog card={card} onClose={() => setVoiding(false)} />}
    </>
  );
}
