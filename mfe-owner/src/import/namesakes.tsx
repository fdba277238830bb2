import type { Namesake } from '@nikhaar/contract';
import { Button, Card, CardTitle, color, Muted } from '@nikhaar/shared-ui';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { Bar, LineList, LineNumber, Stack } from './preview-parts';
import type { PreviewEdits } from './use-preview';

const Question = styled.div`
  padding-block: 12px 4px;
`;

const Choice = styled.label`
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: 44px;
  padding-block: 4px;
  cursor: pointer;

  input {
    flex: none;
    width: 20px;
    height: 20px;
    accent-color: ${color.plum};
  }
`;

/** Asks of each line whose name is known already whether it is the same person. */
export function Namesakes({ namesakes, edits }: { namesakes: Namesake[]; edits: PreviewEdits }): ReactNode {
  const id = useId();
  if (namesakes.length === 0) return null;
  const answers = new Map(edits.options.namesakes?.map(({ line, same_as }) => [line, same_as]));
  const open = namesakes.filter(({ answered }) => !answered);

  const choice = (line: number, same_as: string | null, label: string, details?: string): ReactNode => (
    <Choice key={same_as}>
      <input
        type="radio"
        name={id + line}
        checked={answers.get(line) === same_as}
        onChange={() => edits.answer([{ line, same_as }])}
      />
      <span>
        {label} {details && <Muted as="span">({details})</Muted>}
      </span>
    </Choice>
  );

  return (
    <Card>
      <Stack>
        <Bar>
          <div>
            <CardTitle as="h3">Is this the same person?</CardTitle>
            <Muted>One person becomes one client, with the notes of both.</Muted>
          </div>
          {open.length > 1 && (
            <Button
              variant="outline"
              size="small"
              onClick={() => edits.answer(open.map(({ line }) => ({ line, same_as: null })))}
            >
              Keep the Rest Apart
            </Button>
          )}
        </Bar>
        <LineList label="Namesakes" items={namesakes}>
          {({ line, name, details, matches }) => (
            <Question role="radiogroup" aria-label={`${name}, line ${line}`}>
              <LineNumber>Line {line}</LineNumber> <strong>{name}</strong>
              <Muted>{details}</Muted>
              {matches.map((match) =>
                choice(
                  line,
                  match.key,
                  `The same as ${match.line ? `line ${match.line}` : 'your client'}`,
                  match.details,
                ),
              )}
              {choice(line, null, 'Somebody else')}
            </Question>
          )}
        </LineList>
      </Stack>
    </Card>
  );
}
