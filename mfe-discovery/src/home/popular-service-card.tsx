import { type PopularService, paths } from '@nikhaar/contract';
import { color, Muted, media, motion, msg, radius, shadow, text, useT } from '@nikhaar/shared-ui';
import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';

const CARDS: Record<PopularService, { art: string; description: string }> = {
  'Haircut & Styling': {
    art: 'haircut',
    description: msg('Professional haircuts and styling for all hair types'),
  },
  'Hair Coloring': { art: 'coloring', description: msg('Coloring, highlights, color correction') },
  'Spa & Wellness': { art: 'spa', description: msg('Relaxing spa treatments and wellness services') },
  'Skin Care': {
    art: 'skin',
    description: msg('Professional skincare treatments for glowing, healthy skin'),
  },
  'Nail Care': { art: 'nails', description: msg('Manicures, pedicures and nail art') },
  Makeup: { art: 'makeup', description: msg('Professional makeup for any occasion') },
  'Eyelash Extensions': { art: 'lashes', description: msg('Natural-looking eyelash extensions') },
  'Massage Therapy': {
    art: 'massage',
    description: msg('Therapeutic massages to relieve stress and tension'),
  },
};

const Tile = styled(Link)`
  display: grid;
  border-radius: ${radius.card};

  img {
    width: 100%;
    background: ${color.sand};
    object-fit: cover;
    transition: box-shadow ${motion.quick};
  }

  h3 {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
    margin-bottom: 4px;
  }

  &:hover h3,
  svg {
    color: ${color.rani};
  }

  ${media.phone} {
    grid-template-columns: 136px 1fr;
    align-items: center;
    overflow: hidden;
    border: 1px solid ${color.line};
    background: ${color.surface};

    img {
      height: 100%;
      min-height: 108px;
    }

    div {
      padding: 10px 14px;
    }

    h3 {
      font-size: ${text.lead};
    }
  }

  ${media.tablet} {
    gap: 14px;

    img {
      aspect-ratio: 4 / 3;
      border-radius: ${radius.card};
    }

    &:hover img {
      box-shadow: ${shadow.raised};
    }
  }
`;

export function PopularServiceCard({ name }: { name: PopularService }): ReactNode {
  const t = useT();
  const { art, description } = CARDS[name];
  return (
    <Tile to={paths.findSalons({ service: name.toLowerCase() })}>
      <img src={`/images/service-${art}.svg`} alt="" loading="lazy" />
      <div>
        <h3>
          {t(name)}
          <ArrowUpRight size={18} />
        </h3>
        <Muted>{t(description)}</Muted>
      </div>
    </Tile>
  );
}
