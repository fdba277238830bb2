import { Button, color, Muted, radius, text } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';

const SHOWN = 8;

const List = styled.ul`
  display: grid;
  gap: 12px;
  margin-block: 12px 16px;
  font-size: ${text.small};

  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 4px 12px;
    overflow-wrap: anywhere;
  }
`;

const Detail = styled(Muted)`
  white-space: nowrap;
`;

const Track = styled.div`
  grid-column: 1 / -1;
  height: 8px;
  overflow: hidden;
  border-radius: ${radius.pill};
  background: ${color.sand};
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;

  div {
    height: 100%;
    border-radius: inherit;
    background: ${color.plum};
  }
`;

export interface Share {
  key: string | number;
  name: string;
  detail?: string;
  value: string;
  /** The bar's length, from 0 to 1. */
  share: number;
}

/** Figures as text, each over a bar that only repeats it. */
export function ShareList({ shares, empty }: { shares: readonly Share[]; empty: string }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  if (shares.length === 0) return <Muted>{empty}</Muted>;

  return (
    <>
      <List>
        {shares.slice(0, showsAll ? undefined : SHOWN).map(({ key, name, detail, value, share }) => (
          <li key={key}>
            <span>
              {name} {detail && <Detail as="span">· {detail}</Detail>}
            </span>
            <strong>{value}</strong>
            <Track aria-hidden>
              <div style={{ width: `${Math.min(Math.max(share, 0), 1) * 100}%` }} />
            </Track>
          </li>
        ))}
      </List>
      {shares.length > SHOWN && (
        <Button
          size="small"
          variant="outline"
          aria-expanded={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? 'Show Fewer' : `Show All ${shares.length}`}
        </Button>
      )}
    </>
  );
}
