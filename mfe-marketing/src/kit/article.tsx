import { slugOf } from '@nikhaar/contract';
import { Container, color, Eyebrow, media, size, text } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Prose } from './prose';

const Columns = styled(Container)`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-items: start;
  gap: 32px 72px;

  ${media.desktop} {
    grid-template-columns: 256px minmax(0, 1fr);
  }
`;

const Contents = styled.nav`
  ol {
    margin-top: 8px;
    border-left: 1px solid ${color.line};
  }

  a {
    display: flex;
    align-items: center;
    min-height: 36px;
    padding: 6px 0 6px 16px;
    color: ${color.muted};
    font-size: ${text.control};

    &:hover {
      color: ${color.rani};
    }

    ${media.touch} {
      min-height: 44px;
    }
  }

  ${media.desktop} {
    position: sticky;
    top: calc(${size.header} + 24px);
  }

  @media print {
    display: none;
  }
`;

/** Each heading, in order, with what stands under it. */
export type Chapters = Record<string, ReactNode>;

export function Article({ chapters }: { chapters: Chapters }): ReactNode {
  return (
    <Columns>
      <Contents aria-label="On this page">
        <Eyebrow>On this page</Eyebrow>
        <ol>
          {Object.keys(chapters).map((heading) => (
            <li key={heading}>
              <a href={`#${slugOf(heading)}`}>{heading}</a>
            </li>
          ))}
        </ol>
      </Contents>
      <Prose as="article">
        {Object.entries(chapters).map(([heading, body]) => (
          <section key={heading} id={slugOf(heading)}>
            <h2>{heading}</h2>
            {body}
          </section>
        ))}
      </Prose>
    </Columns>
  );
}
