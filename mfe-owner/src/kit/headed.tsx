import { CardTitle, color, radius, text } from '@nikhaar/shared-ui';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';

const Head = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  min-height: 44px;
  margin-bottom: 4px;
  font-size: ${text.control};
  break-after: avoid;

  h2 {
    margin-right: auto;
  }

  a {
    min-height: 44px;
  }
`;

const Step = styled.span`
  display: grid;
  place-items: center;
  width: 28px;
  height: 28px;
  border-radius: ${radius.pill};
  background: ${color.marigold};
  font-size: ${text.small};
  font-weight: 600;
`;

/** A button that looks like a link, for the end of a heading's row. */
export const HeadButton = styled.button.attrs({ type: 'button' })`
  display: inline-flex;
  align-items: center;
  gap: 6px;
  min-height: 44px;
  color: ${color.rani};
  font-size: ${text.control};
  font-weight: 600;

  &:hover {
    text-decoration: underline;
  }

  @media print {
    display: none;
  }
`;

/** The rows of a flush card. */
export const Lines = styled.ul`
  > li {
    padding: 12px 16px;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  > li + li {
    border-top: 1px solid ${color.line};
  }
`;

interface HeadedProps {
  title: string;
  /** Its number among a page's steps. */
  step?: number;
  aside?: ReactNode;
  id?: string;
  children: ReactNode;
}

/** A section whose heading stands above its card. */
export function Headed({ title, step, aside, id, children }: HeadedProps): ReactNode {
  const titleId = useId();
  return (
    <section id={id} tabIndex={id ? -1 : undefined} aria-labelledby={titleId}>
      <Head>
        {step ? <Step aria-hidden>{step}</Step> : null}
        <CardTitle id={titleId}>{title}</CardTitle>
        {aside}
      </Head>
      {children}
    </section>
  );
}
