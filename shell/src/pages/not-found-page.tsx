import { paths } from '@nikhaar/contract';
import { Button, ButtonLink, Container, EmptyState, size, TextField, useT } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { Form } from 'react-router';
import { styled } from 'styled-components';

const Page = styled(Container)`
  padding-block: ${size.section};
`;

const Search = styled(Form)`
  display: grid;
  grid-template-columns: 1fr auto;
  align-items: end;
  gap: 8px;
  width: min(440px, 100%);
  margin: -16px auto 24px;
`;

const Centre = styled.div`
  text-align: center;
`;

export function NotFoundPage(): ReactNode {
  const t = useT();
  return (
    <Page>
      <PageMeta title={t('404 Page Not Found')} noindex />
      <EmptyState
        titleAs="h1"
        title={t('404 Page Not Found')}
        text={t('This address leads nowhere. It may be mistyped, or the page may have moved.')}
      />
      <Search role="search" action={paths.findSalons()}>
        <TextField
          label={t('Search for a salon')}
          name="search"
          type="search"
          placeholder={t('Search salons...')}
          maxLength={100}
        />
        <Button type="submit">{t('Find Salons')}</Button>
      </Search>
      <Centre>
        <ButtonLink variant="outline" to={paths.home}>
          {t('Back to Home')}
        </ButtonLink>
      </Centre>
    </Page>
  );
}
