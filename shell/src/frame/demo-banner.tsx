import { color, text, useT } from '@nikhaar/shared-ui';
import { siteQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Strip = styled.aside`
  padding: 4px 16px;
  background: ${color.pendingFill};
  color: ${color.pending};
  font-size: ${text.caption};
  text-align: center;

  @media print {
    display: none;
  }
`;

export function DemoBanner(): ReactNode {
  const t = useT();
  const { data: site } = useQuery(siteQuery);
  return (
    site?.demo && (
      <Strip aria-label={t('Demo notice')}>
        <strong>{t('Demo.')}</strong> {t('The salons, people and reviews are sample data.')}
      </Strip>
    )
  );
}
