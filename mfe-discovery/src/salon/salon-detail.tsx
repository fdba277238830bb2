import { paths, type Salon } from '@nikhaar/contract';
import { BackLink, Card, Container, media, size, useT } from '@nikhaar/shared-ui';
import { PageMeta } from '@nikhaar/shared-ui/salon';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useLastSearch } from '../listing/last-search';
import { About } from './about';
import { BookBar } from './book-bar';
import { BookingCard } from './booking-card';
import { BusinessHours } from './business-hours';
import { Contact } from './contact';
import { Gallery } from './gallery/gallery';
import { PreviewNotice } from './preview-notice';
import { SalonHeading } from './salon-heading';
import { SalonTabs } from './salon-tabs';
import { salonShareImage } from './sharing/share-image';
import { StructuredData } from './sharing/structured-data';

const DESCRIPTION_LENGTH = 160;

const Page = styled(Container)`
  padding-block: 8px ${size.section};
`;

const Columns = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 24px 48px;
  margin-top: 24px;

  ${media.desktop} {
    grid-template: 'about booking' auto 'tabs booking' auto 'tabs facts' 1fr / minmax(0, 1fr) 384px;
    margin-top: 36px;

    > :nth-child(1) { grid-area: about; }
    > :nth-child(2) { grid-area: booking; }
    > :nth-child(3) { grid-area: tabs; }
    > :nth-child(4) { grid-area: facts; }
  }
`;

export function SalonDetail({ salon }: { salon: Salon }): ReactNode {
  const t = useT();
  const lastSearch = useLastSearch();
  return (
    <div>
      <PageMeta
        title={`${salon.name}, ${t(salon.city)}`}
        description={[...salon.description].slice(0, DESCRIPTION_LENGTH).join('')}
        canonical={paths.salon(salon.id)}
        image={salonShareImage(salon)}
        noindex={!salon.is_active}
      />
      <StructuredData salon={salon} />
      <Page>
        <PreviewNotice salon={salon} />
        <BackLink to={lastSearch}>{t('Back to salons')}</BackLink>
        <SalonHeading salon={salon} />
        <Gallery salon={salon} />
        <Columns>
          <About salon={salon} />
          <BookingCard salon={salon} />
          <SalonTabs salon={salon} />
          <Card>
            <BusinessHours salon={salon} />
            <Contact salon={salon} />
          </Card>
        </Columns>
      </Page>
      <BookBar salon={salon} />
    </div>
  );
}
