import { Container, color, media, motion, SectionTitle, text } from '@nikhaar/shared-ui';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const Columns = styled(Container)`
  display: grid;
  align-items: start;
  gap: 16px 48px;

  h2 + p {
    margin-top: 8px;
    color: ${color.muted};
  }

  ${media.desktop} {
    grid-template-columns: 1fr 2fr;
  }
`;

const Entry = styled.details`
  border-bottom: 1px solid ${color.line};

  &:first-child {
    border-top: 1px solid ${color.line};
  }

  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 16px;
    padding-block: 18px;
    font-size: ${text.lead};
    font-weight: 600;
    cursor: pointer;

    &::-webkit-details-marker {
      display: none;
    }

    &:hover {
      color: ${color.plum};
    }
  }

  svg {
    color: ${color.rani};
    transition: transform ${motion.medium};
  }

  &[open] svg {
    transform: rotate(180deg);
  }

  p {
    max-width: 68ch;
    padding-bottom: 20px;
    color: ${color.muted};
  }
`;

export interface Question {
  question: string;
  answer: ReactNode;
}

interface QuestionsProps {
  id?: string;
  title: string;
  note: ReactNode;
  questions: readonly Question[];
}

export function Questions({ id, title, note, questions }: QuestionsProps): ReactNode {
  return (
    <Columns as="section" id={id}>
      <div>
        <SectionTitle>{title}</SectionTitle>
        <p>{note}</p>
      </div>
      <div>
        {questions.map(({ question, answer }) => (
          <Entry key={question}>
            <summary>
              {question}
              <ChevronDown size={20} />
            </summary>
            <p>{answer}</p>
          </Entry>
        ))}
      </div>
    </Columns>
  );
}
