import type { Day, LinePart } from '@nikhaar/contract';
import { color, Muted, motion, radius, text, useT } from '@nikhaar/shared-ui';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { LocationOffer } from './near-me';
import { RESULTS_ID } from './results-toolbar';
import type { FilterControls } from './use-filters';
import { useReading } from './use-reading';
import { labelOf, readingNotes } from './wording';

const Reading = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  margin: -4px 0 20px;
  overflow-wrap: anywhere;

  p {
    flex-basis: 100%;
  }
`;

const Removable = styled.button`
  display: inline-flex;
  align-items: center;
  gap: 8px;
  min-height: 44px;
  padding: 0 12px 0 16px;
  border: 0;
  border-radius: ${radius.pill};
  background: ${color.blush};
  color: ${color.plum};
  font-size: ${text.small};
  font-weight: 600;
  transition: background-color ${motion.quick};

  &:hover {
    background: ${color.plum};
    color: ${color.surface};
  }
`;

/** What the typed line was read as, in chips that each take their words out of it, and what was not used. */
export function LineReading({ today, filters, change }: FilterControls & { today: Day }): ReactNode {
  const t = useT();
  const { reading: data, isStale } = useReading(filters);
  if (!data) return null;

  const notes = readingNotes(t, data);
  const offersLocation = data.near_me && !filters.near;
  if (data.parts.length + notes.length === 0 && !offersLocation) return null;

  function remove({ without }: LinePart): void {
    document.getElementById(RESULTS_ID)?.focus({ preventScroll: true });
    change({ search: without });
  }

  return (
    <Reading role="group" aria-label={t('Your search')}>
      {data.parts.map((part) => (
        <Removable
          key={`${part.kind} ${part.without}`}
          type="button"
          aria-label={t('Remove {part}', { part: labelOf(t, part, today) })}
          // The chips of an earlier line would bring that line back.
          disabled={isStale}
          onClick={() => remove(part)}
        >
          {labelOf(t, part, today)}
          <X size={16} />
        </Removable>
      ))}
      {offersLocation && <LocationOffer change={change} />}
      {notes.length > 0 && <Muted role="status">{notes.join(' ')}</Muted>}
    </Reading>
  );
}
