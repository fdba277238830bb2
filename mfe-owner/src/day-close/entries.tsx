import type { BookEntry } from '@nikhaar/contract';
import { Card, Muted } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { EntryLine } from '../day-book/entry-line';
import { HeadButton, Headed, Lines } from '../kit/headed';

const SHOWN = 8;

/** Paper gets every entry. */
const List = styled(Lines)<{ $showsAll: boolean }>`
  @media screen {
    ${({ $showsAll }) => !$showsAll && `> li:nth-child(n + ${SHOWN + 1}) { display: none; }`}
  }

  @media print {
    > li {
      padding-block: 2px;
    }
  }
`;

export function Entries({
  entries,
  isReadOnly,
}: {
  entries: readonly BookEntry[];
  isReadOnly: boolean;
}): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const toggle = entries.length > SHOWN && (
    <HeadButton aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
      {showsAll ? 'Show Fewer' : `Show All ${entries.length}`}
    </HeadButton>
  );
  return (
    <Headed title="Entries" aside={toggle}>
      <Card $flush>
        <List $showsAll={showsAll}>
          {[...entries].reverse().map((entry) => (
            <li key={entry.id}>
              <EntryLine entry={entry} isReadOnly={isReadOnly} />
            </li>
          ))}
          {entries.length === 0 && <Muted as="li">No money has moved on this day.</Muted>}
        </List>
      </Card>
    </Headed>
  );
}
