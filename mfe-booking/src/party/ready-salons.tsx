import {
  type CallInput,
  findPartySalons,
  type PartyChoice,
  paths,
  type ReadySalon,
  writeGuests,
} from '@nikhaar/contract';
import {
  Button,
  ButtonLink,
  color,
  ErrorState,
  Muted,
  Notice,
  Rating,
  Skeleton,
  useT,
} from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { SalonLine } from './salon-line';

type Search = CallInput<typeof findPartySalons>['body'];

const Found = styled.article`
  padding-top: 16px;
  border-top: 1px solid ${color.line};
`;

function Result({ found, choice }: { found: ReadySalon; choice: PartyChoice }): ReactNode {
  const t = useT();
  const { salon, starts_at, total_price, price_from, service_ids } = found;
  return (
    <Found aria-label={salon.name}>
      <SalonLine
        salon={salon}
        facts={
          <>
            <Muted as="div">
              {salon.locality ?? t(salon.city)} {salon.review_count > 0 && <Rating rating={salon.rating} />}
            </Muted>
            <Muted>{t('The first guest comes at {time}', { time: t.time(starts_at) })}</Muted>
          </>
        }
      >
        <div>
          <Muted>{t('Total')}</Muted> <strong>{t.price(total_price, price_from)}</strong>
        </div>
        <ButtonLink to={paths.party(salon.id, { ...choice, guests: writeGuests(service_ids) })}>
          {t('See the Plan')}
        </ButtonLink>
      </SalonLine>
    </Found>
  );
}

interface ReadySalonsProps {
  search: Search;
  choice: PartyChoice;
  /** Whether an earlier page had any. */
  hasAny?: boolean;
}

/** One page of salons, which draws the next after itself when that is asked for. */
export function ReadySalons({ search, choice, hasAny = false }: ReadySalonsProps): ReactNode {
  const t = useT();
  const [showsMore, setShowsMore] = useState(false);
  const { data, error, refetch } = useQuery({ ...apiQuery(findPartySalons, { body: search }), staleTime: 0 });
  if (!data)
    return error ? <ErrorState titleAs="h3" error={error} onRetry={refetch} /> : <Skeleton $height="200px" />;

  const { salons, offering, lacking, next } = data;
  const isEmpty = !hasAny && salons.length === 0;
  function ending(): ReactNode {
    if (next !== null && (showsMore || salons.length === 0))
      return <ReadySalons search={{ ...search, after: next }} choice={choice} hasAny={!isEmpty} />;
    if (next !== null) {
      return (
        <Button variant="outline" onClick={() => setShowsMore(true)}>
          {t('Show More Salons')}
        </Button>
      );
    }
    if (!isEmpty) return null;
    return offering > 0 ? (
      <Notice kind="warning" title={t('No salon can have everybody ready by then')}>
        {t(
          '{count, plural, one {# salon does} other {# salons do}} all of this. Try a later time or another day.',
          { count: offering },
        )}
      </Notice>
    ) : (
      <Notice kind="warning" title={t('No salon in this city does all of these')}>
        {lacking.length > 0 && (
          <p>{t('Not offered here: {services}.', { services: lacking.map((each) => t(each)).join(', ') })}</p>
        )}
        {t('Leave a service out, and book it by itself elsewhere.')}
      </Notice>
    );
  }
  return (
    <>
      {salons.map((found) => (
        <Result key={found.salon.id} found={found} choice={choice} />
      ))}
      {ending()}
    </>
  );
}
