import { ErrorState, PageHeader, PageSpinner } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { NoSalons } from './no-salons';
import { OwnersOnly } from './owners-only';
import { type SalonChoice, useSalonChoice } from './use-salon-choice';

interface SalonGateProps {
  /** The page's heading, shown for as long as `children` is not. */
  title: string;
  /** Ends the sentence "You need to create a salon before you can …". */
  purpose: string;
  /** Leaves out the salons where the user is only a desk login. */
  ownersOnly?: boolean;
  children: (choice: SalonChoice) => ReactNode;
}

/** Renders a page once there is a salon for it, and otherwise says why there is none. */
export function SalonGate({ title, purpose, ownersOnly, children }: SalonGateProps): ReactNode {
  const { salons, salon, choose, query } = useSalonChoice({ ownersOnly });
  if (salon) return children({ salons, salon, choose });

  function whyNot(): ReactNode {
    if (query.data) return query.data.length > 0 ? <OwnersOnly /> : <NoSalons purpose={purpose} />;
    return query.error ? <ErrorState error={query.error} onRetry={query.refetch} /> : <PageSpinner />;
  }

  return (
    <>
      <PageHeader title={title} />
      {whyNot()}
    </>
  );
}
