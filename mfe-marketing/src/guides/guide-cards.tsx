import { paths } from '@nikhaar/contract';
import { Card, color, Eyebrow, motion, shadow } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { CardGrid } from '../kit/card-grid';
import { GUIDES } from './catalogue';
import type { GuideSlug } from './slugs';

const Frame = styled(Card)`
  position: relative;
  transition: box-shadow ${motion.quick};

  &:hover {
    box-shadow: ${shadow.raised};
  }

  img {
    width: 100%;
    aspect-ratio: 16 / 9;
    background: ${color.sand};
    object-fit: cover;
  }

  div {
    display: grid;
    gap: 8px;
    padding: 20px 24px 24px;
  }

  a::after {
    content: '';
    position: absolute;
    inset: 0;
  }

  h3 + p {
    color: ${color.muted};
  }
`;

export function GuideCards({ slugs }: { slugs: readonly GuideSlug[] }): ReactNode {
  return (
    <CardGrid>
      {slugs.map((slug) => {
        const { topic, title, summary, art } = GUIDES[slug];
        return (
          <Frame as="li" key={slug} $flush>
            <img src={`/images/${art}.svg`} alt="" loading="lazy" />
            <div>
              <Eyebrow>{topic}</Eyebrow>
              <h3>
                <Link to={paths.guide(slug)}>{title}</Link>
              </h3>
              <p>{summary}</p>
            </div>
          </Frame>
        );
      })}
    </CardGrid>
  );
}
