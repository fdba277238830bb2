import { ButtonLink, Container, color, jaaliPanel, media, paths, radius, text } from '@nikhaar/shared-ui';
import { ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Banner = styled.div`
  ${jaaliPanel}
  display: grid;
  overflow: hidden;
  border-radius: ${radius.hero};

  img {
    width: 100%;
    height: 220px;
    object-fit: cover;
  }

  ${media.tablet} {
    grid-template-columns: 1fr 1fr;
    align-items: center;

    img {
      height: 380px;
    }
  }
`;

const Words = styled.div`
  padding: 24px;

  p {
    margin-block: 12px 24px;
    color: ${color.onNight};
  }

  ${media.desktop} {
    padding: 56px;

    h2 {
      font-size: ${text.h1};
    }

    p {
      font-size: ${text.lead};
    }
  }
`;

export function OwnerInvitation(): ReactNode {
  return (
    <Container as="section">
      <Banner>
        <Words>
          <h2>Own a Salon or Spa?</h2>
          <p>List your salon, add your services and manage appointments in one place.</p>
          <ButtonLink variant="accent" size="large" to={paths.auth({ role: 'salon_owner' })}>
            Register Your Salon
            <ArrowRight />
          </ButtonLink>
        </Words>
        <img src="/images/salon-7.svg" alt="" loading="lazy" />
      </Banner>
    </Container>
  );
}
