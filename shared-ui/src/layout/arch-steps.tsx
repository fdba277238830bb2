import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { useT } from '../language/use-t';
import { color, media, size, text } from '../theme/tokens';
import { Container } from './container';
import { Eyebrow, SectionTitle } from './typography';

const Band = styled.section`
  padding-block: ${size.section};
  background: ${color.sand};

  ${media.desktop} {
    h2 {
      text-align: center;
    }
  }
`;

const Steps = styled.ol`
  display: grid;
  gap: 24px;
  margin-top: 32px;

  li {
    display: flex;
    align-items: flex-start;
    gap: 20px;
  }

  h3 + p {
    margin-top: 4px;
    color: ${color.muted};
    font-size: ${text.control};
  }

  ${media.desktop} {
    grid-template-columns: repeat(3, 1fr);
    gap: 48px;
  }
`;

const Arch = styled.svg`
  flex: none;
  width: 56px;

  ${media.tablet} {
    width: 72px;
  }
`;

export interface Point {
  icon: LucideIcon;
  title: string;
  detail: string;
}

/** A sand band with three numbered steps. */
export function ArchSteps({ title, steps }: { title: string; steps: readonly Point[] }): ReactNode {
  const t = useT();
  return (
    <Band>
      <Container>
        <SectionTitle>{title}</SectionTitle>
        <Steps>
          {steps.map(({ icon: Icon, title, detail }, index) => (
            <li key={title}>
              <Arch viewBox="0 0 72 86" aria-hidden>
                <path
                  d="M1 85V42C1 14 25 14 36 1c11 13 35 13 35 41v43z"
                  fill={color.surface}
                  stroke={color.pendingEdge}
                />
                <Icon x={22} y={36} size={28} color={color.plum} />
              </Arch>
              <div>
                <Eyebrow>{t('Step {number}', { number: index + 1 })}</Eyebrow>
                <h3>{title}</h3>
                <p>{detail}</p>
              </div>
            </li>
          ))}
        </Steps>
      </Container>
    </Band>
  );
}
