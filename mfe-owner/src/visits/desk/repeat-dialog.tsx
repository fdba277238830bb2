import { bookRepeats, MOST_REPEATS, previewRepeats, type Visit } from '@nikhaar/contract';
import {
  Button,
  color,
  Dialog,
  errorMessage,
  formatCount,
  formatDateTime,
  Muted,
  Notice,
  SelectField,
  TextField,
} from '@nikhaar/shared-ui';
import { PinnedActions, toastDone } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, isRefusal, mayBeSaved, UNREFRESHED, useWrite } from '@nikhaar/shared-ui/data';
import { useMutation, useQuery } from '@tanstack/react-query';
import { Check, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { membersOf, servicesOf } from '../../kit/describe-visit';
import { DeskForm, FieldPair, isDay } from './when-fields';

const WEEKS = [1, 2, 3, 4, 5, 6, 8, 10, 12];
const MORE_VISITS = [1, 2, 3, 4, 5, 6, 8, 11, 25, MOST_REPEATS - 1];

const Dates = styled.ul`
  display: grid;
  gap: 8px;

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 8px;
  }

  svg {
    margin-top: 3px;
  }
`;

export function RepeatDialog({ visit, onClose }: { visit: Visit; onClose: () => void }): ReactNode {
  const write = useWrite();
  const [weeks, setWeeks] = useState(4);
  /** 0 leaves it to `until`. */
  const [more, setMore] = useState(visit.status === 'completed' ? 1 : 5);
  const [until, setUntil] = useState('');
  const input = {
    params: { id: visit.id },
    body: { every_weeks: weeks, ...(more ? { count: more + 1 } : { until }) },
  };
  const book = useMutation({
    mutationFn: () => write(bookRepeats, input),
    onSuccess(): void {
      toastDone({ title: `${formatCount(free, 'more visit')} booked` });
      onClose();
    },
    onError: (error): unknown => isRefusal(error) && preview.refetch(),
  });
  // Once booked, every date would be shown to be taken. So it would after a lost answer.
  const preview = useQuery({
    ...apiQuery(previewRepeats, input),
    ...UNREFRESHED,
    enabled: ({ state }) => (more > 0 || isDay(until)) && !(state.data && mayBeSaved(book.error)),
    gcTime: 0,
  });
  const free: number = preview.data?.filter(({ problem }) => !problem).length ?? 0;
  const error = preview.error ?? book.error;

  return (
    <Dialog open title={`Book ${visit.client_name} again`} onClose={onClose}>
      <DeskForm
        onSubmit={(event) => {
          event.preventDefault();
          book.mutate();
        }}
      >
        <Muted>
          {servicesOf(visit)} with {membersOf(visit)}, at today's prices. Dates that are closed or taken are
          left out.
        </Muted>
        <FieldPair>
          <SelectField label="Every" value={weeks} onChange={({ target }) => setWeeks(Number(target.value))}>
            {WEEKS.map((count) => (
              <option key={count} value={count}>
                {formatCount(count, 'week')}
              </option>
            ))}
          </SelectField>
          <SelectField label="For" value={more} onChange={({ target }) => setMore(Number(target.value))}>
            {MORE_VISITS.map((count) => (
              <option key={count} value={count}>
                {formatCount(count, 'more visit')}
              </option>
            ))}
            <option value={0}>Until a date</option>
          </SelectField>
        </FieldPair>
        {more === 0 && (
          <TextField
            label="Last day"
            type="date"
            value={until}
            onChange={({ target }) => setUntil(target.value)}
          />
        )}
        <Dates aria-label="Dates">
          {preview.data?.map(({ date, problem }) => (
            <li key={date}>
              {problem ? (
                <X size={18} color={color.cancelled} />
              ) : (
                <Check size={18} color={color.confirmed} />
              )}
              <div>
                {formatDateTime(date)} {problem && <Muted>Left out: {problem}</Muted>}
              </div>
            </li>
          ))}
        </Dates>
        {error && <Notice kind="error">{errorMessage(error)}</Notice>}
        <PinnedActions>
          <Button type="submit" size="large" fullWidth disabled={free === 0} busy={book.isPending}>
            Book {formatCount(free, 'Visit')}
          </Button>
        </PinnedActions>
      </DeskForm>
    </Dialog>
  );
}
