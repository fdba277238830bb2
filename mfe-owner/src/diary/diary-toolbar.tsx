import { addDays } from '@nikhaar/contract';
import { Button, color, IconButton, media, radius, Select, size, text } from '@nikhaar/shared-ui';
import { useFilters } from '@nikhaar/shared-ui/dashboard';
import { ChevronDown, ChevronLeft, ChevronRight, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { isDay } from '../visits/desk/when-fields';
import type { DiaryMember } from './columns';
import type { Period } from './use-period';

const Bar = styled.div`
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 8px;
  padding: 10px 16px;
  border: 1px solid ${color.line};
  border-radius: ${radius.card} ${radius.card} 0 0;
  background: ${color.surface};

  ${media.phone} {
    order: -1;
    row-gap: 0;
    margin-inline: calc(-1 * ${size.gutter});
    padding: 6px 8px;
    border-width: 0 0 1px;
    border-radius: 0;
  }
`;

const Group = styled.div`
  display: flex;
  align-items: center;
  gap: 8px;
  min-width: 0;

  ${media.phone} {
    gap: 4px;
    width: 100%;

    select {
      flex: 1;
      min-width: 0;
      margin-top: 6px;
    }
  }
`;

const OptionsToggle = styled(IconButton)`
  margin-left: auto;

  &[aria-expanded='true'] {
    background: ${color.blush};
  }

  ${media.tablet} {
    display: none;
  }
`;

/** The heading, with the browser's own date picker lying unseen on top of it. */
const DatePicker = styled.div`
  position: relative;
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 0;
  min-height: 44px;
  padding: 0 4px;
  border-radius: ${radius.block};

  h2 {
    font-size: ${text.lead};
  }

  > div {
    min-width: 0;
  }

  p {
    overflow: hidden;
    color: ${color.muted};
    font-size: ${text.caption};
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  input {
    position: absolute;
    inset: 0;
    width: 100%;
    opacity: 0;
    cursor: pointer;
  }

  &:focus-within {
    outline: 2px solid ${color.rani};
  }

  ${media.phone} {
    [data-wide] {
      display: none;
    }
  }

  @media (max-width: 374.98px) {
    gap: 0;
    padding: 0;

    h2 {
      font-size: ${text.small};
    }
  }

  ${media.tablet} {
    [data-narrow] {
      display: none;
    }
  }
`;

interface DiaryToolbarProps {
  period: Period;
  members: readonly DiaryMember[];
  member: DiaryMember | undefined;
  /** What the folded options have chosen. */
  scope: string;
  showsOptions: boolean;
  onToggleOptions: () => void;
  children: ReactNode;
}

export function DiaryToolbar({
  period,
  members,
  member,
  scope,
  showsOptions,
  onToggleOptions,
  children,
}: DiaryToolbarProps): ReactNode {
  const filters = useFilters();
  const { date, days } = period;
  const unit = days === 1 ? 'day' : 'week';

  return (
    <Bar>
      <Group>
        <Button variant="outline" size="small" onClick={() => filters.set({ date: undefined })}>
          Today
        </Button>
        <IconButton label={`Previous ${unit}`} onClick={() => filters.set({ date: addDays(date, -days) })}>
          <ChevronLeft />
        </IconButton>
        <IconButton label={`Next ${unit}`} onClick={() => filters.set({ date: addDays(date, days) })}>
          <ChevronRight />
        </IconButton>
        <DatePicker>
          <div>
            <h2 aria-live="polite">
              <span data-wide>{period.title}</span>
              <span data-narrow>{period.shortTitle}</span>
            </h2>
            {scope && <p data-narrow>{scope}</p>}
          </div>
          <ChevronDown size={16} />
          <input
            type="date"
            aria-label="Go to date"
            value={date}
            onClick={(event) => event.currentTarget.showPicker?.()}
            onChange={({ target }) => isDay(target.value) && filters.set({ date: target.value })}
          />
        </DatePicker>
        <OptionsToggle label="Options" aria-expanded={showsOptions} onClick={onToggleOptions}>
          <SlidersHorizontal />
        </OptionsToggle>
      </Group>
      <Group>
        <Select
          label="Day or week"
          data-filter
          value={unit}
          onChange={({ target }) => filters.set({ span: target.value === 'week' ? 'week' : undefined })}
        >
          <option value="day">Day</option>
          <option value="week">Week</option>
        </Select>
        {members.length > 1 && (
          <Select
            label="Team member"
            data-filter
            value={member?.id ?? ''}
            onChange={({ target }) => filters.set({ member: target.value })}
          >
            <option value="">Everyone</option>
            {members.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
        {children}
      </Group>
    </Bar>
  );
}
