import type { Salon, Service } from '@nikhaar/contract';
import { color, font, Muted, media, Tag, text, useT } from '@nikhaar/shared-ui';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { BookButton } from '../../booking/book-button';

const Row = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 6px 12px;
  padding: 16px;

  & + & {
    border-top: 1px solid ${color.line};
  }

  ${media.tablet} {
    grid-template-columns: minmax(0, 1fr) 100px minmax(108px, auto) auto;
    column-gap: 16px;
    padding-inline: 20px;
  }
`;

const Words = styled.div`
  display: grid;
  gap: 2px;
  overflow-wrap: anywhere;
  white-space: pre-line;

  ${media.phone} {
    grid-column: 1 / -1;
  }
`;

const NameLine = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 8px;

  h3 {
    font: 600 ${text.body} / 1.4 ${font.text};
    letter-spacing: 0;
  }
`;

const Duration = styled(Muted)`
  display: flex;
  align-items: center;
  gap: 6px;
  white-space: nowrap;
`;

const Price = styled.strong`
  text-align: end;

  ${media.tablet} {
    font-size: ${text.lead};
  }
`;

export function ServiceRow({ salon, service }: { salon: Salon; service: Service }): ReactNode {
  const t = useT();
  return (
    <Row>
      <Words>
        <NameLine>
          <h3>{service.name}</h3>
          {service.audience !== 'everyone' && (
            <Tag>
              {t('For {audience, select, women {women} men {men} other {children}}', {
                audience: service.audience,
              })}
            </Tag>
          )}
        </NameLine>
        {service.description && <Muted>{service.description}</Muted>}
      </Words>
      <Duration>
        <Clock size={15} />
        {t.duration(service.duration)}
      </Duration>
      <Price>{t.price(service.price, service.price_from)}</Price>
      <BookButton salon={salon} service={service} variant="outline" size="small" />
    </Row>
  );
}
