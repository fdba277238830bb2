// This page has no loader, so the server's HTML, which chat apps read for a preview, holds nothing of the bill.
import { getSharedBill, isApiError } from '@nikhaar/contract';
import { Container, EmptyState, ErrorState, PageHeader, PageSpinner, useT } from '@nikhaar/shared-ui';
import { apiQueryOrNull } from '@nikhaar/shared-ui/data';
import { CreditNotePapers, PageMeta, SalePaper } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { styled } from 'styled-components';

const Page = styled(Container)`
  max-width: 640px;
  padding-block: 32px 48px;
`;

const Papers = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 16px;
`;

export function Component(): ReactNode {
  const t = useT();
  const { token = '' } = useParams();
  const { data: sale, error, refetch } = useQuery(apiQueryOrNull(getSharedBill, { params: { token } }));

  function content(): ReactNode {
    if (sale === null || isApiError(error, 400)) {
      return (
        <EmptyState
          title={t('This link leads to no bill')}
          text={t('Check that all of it was copied, or ask the salon to send it again.')}
        />
      );
    }
    if (!sale) return error ? <ErrorState error={error} onRetry={refetch} /> : <PageSpinner />;
    return (
      <Papers>
        <SalePaper sale={sale} />
        <CreditNotePapers sale={sale} />
      </Papers>
    );
  }

  return (
    <Page>
      <PageMeta title={t('Your Bill')} description={t('A bill from your salon.')} noindex />
      <PageHeader title={t('Your Bill')} subtitle={t('Anyone who has this link can read it.')} />
      {content()}
    </Page>
  );
}
