import type { Salon } from '@nikhaar/contract';
import { color, formatRupees, Muted, media, size, useT } from '@nikhaar/shared-ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { BookButton } from '../booking/book-button';
import { menuQuery } from './menu/menu-query';

const Bar = styled.div`
  position: sticky;
  bottom: 0;
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 16px;
  padding: 10px ${size.gutter} max(10px, env(safe-area-inset-bottom));
  border-top: 1px solid ${color.line};
  background: ${color.surface};

  ${media.desktop} {
    display: none;
  }
`;

export function BookBar({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const { data: menu } = useQuery(menuQuery(salon.id));
  if (!salon.is_active || !menu?.length) return null;
  return (
    <Bar>
      <div>
        <strong>
          {t('From {amount}', { amount: formatRupees(Math.min(...menu.map(({ price }) => price))) })}
        </strong>
        <Muted>{t('{count, plural, one {# service} other {# services}}', { count: menu.length })}</Muted>
      </div>
      <BookButton salon={salon} size="large" />
    </Bar>
  );
}
