import { Card, color, media, type Point, radius, size } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

/** Three to a row on a desktop. A shorter last row stretches to fill the width. */
const Cards = styled.ul`
  display: flex;
  flex-wrap: wrap;
  gap: ${size.gutter};

  li {
    flex: 1 1 100%;

    ${media.tablet} {
      flex-basis: 40%;
    }

    ${media.desktop} {
      flex-basis: 30%;
    }
  }

  h3 {
    margin-block: 16px 6px;
  }

  p {
    color: ${color.muted};
  }
`;

const Badge = styled.span`
  display: grid;
  place-items: center;
  width: 48px;
  height: 48px;
  border-radius: ${radius.field};
  background: ${color.blush};
  color: ${color.plum};
`;

export function PointCards({ points }: { points: readonly Point[] }): ReactNode {
  return (
    <Cards>
      {points.map(({ icon: Icon, title, detail }) => (
        <Card as="li" key={title}>
          <Badge>
            <Icon />
          </Badge>
          <h3>{title}</h3>
          <p>{detail}</p>
        </Card>
      ))}
    </Cards>
  );
}
