import { type Content, paths } from '@nikhaar/contract';
import { Avatar, Card, color, font, Muted, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { CardGrid } from '../kit/card-grid';

const Story = styled(Card)`
  display: flex;
  flex-direction: column;
  gap: 16px;
  height: 100%;
  overflow-wrap: anywhere;

  blockquote {
    font: 500 ${text.h3} / 1.35 ${font.display};
  }

  > p {
    color: ${color.muted};
    white-space: pre-line;
  }

  figcaption {
    display: flex;
    align-items: center;
    gap: 12px;
    margin-top: auto;
  }
`;

export function StoryCards({ stories }: { stories: Content['success_stories'] }): ReactNode {
  return (
    <CardGrid>
      {stories.map(({ salon, salon_id, city, person, quote, story }) => (
        <li key={salon + quote}>
          <Story as="figure">
            <blockquote>“{quote}”</blockquote>
            {story && <p>{story}</p>}
            <figcaption>
              <Avatar name={person} />
              <div>
                <strong>{person}</strong>
                <Muted>
                  {salon_id ? <Link to={paths.salon(salon_id)}>{salon}</Link> : salon}, {city}
                </Muted>
              </div>
            </figcaption>
          </Story>
        </li>
      ))}
    </CardGrid>
  );
}
