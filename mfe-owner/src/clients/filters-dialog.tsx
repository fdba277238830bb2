import { type ClientFilters, clientFilters } from '@nikhaar/contract';
import { Button, Dialog, SelectField } from '@nikhaar/shared-ui';
import { DialogForm, PinnedActions } from '@nikhaar/shared-ui/dashboard';
import { type FormEvent, type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { Pair, RupeesField } from '../kit/money-fields';

const FIELDS: Record<keyof ClientFilters, string> = {
  not_seen_for: 'Not seen for (days)',
  booked: 'Has a booking',
  min_spend: 'Spent at least (₹)',
  min_due: 'Owes at least (₹)',
  birthday_within: 'Birthday within (days)',
  expiring_within: 'Package ends within (days)',
  messaged_within: 'Messaged within (days)',
  not_messaged_for: 'Not messaged for (days)',
  came_back: 'Came back after a message',
};

const Fields = styled(Pair)`
  align-items: end;
`;

interface FiltersDialogProps {
  filters: ClientFilters;
  onApply: (filters: ClientFilters) => void;
  onClose: () => void;
}

export function FiltersDialog({ filters, onApply, onClose }: FiltersDialogProps): ReactNode {
  const [typed, setTyped] = useState<Partial<Record<string, string | number>>>(filters);
  const [hasTried, setTried] = useState(false);
  const read = clientFilters.safeParse(
    Object.fromEntries(Object.entries(typed).filter(([, value]) => String(value).trim())),
  );

  function submit(event: FormEvent): void {
    event.preventDefault();
    setTried(true);
    if (read.success) onApply(read.data);
  }

  return (
    <Dialog open title="Filter Clients" onClose={onClose}>
      <DialogForm noValidate onSubmit={submit}>
        <Fields>
          {Object.entries(FIELDS).map(([name, label]) => {
            const field = {
              label,
              value: typed[name] ?? '',
              error: hasTried ? read.error?.issues.find(({ path }) => path[0] === name)?.message : undefined,
              onChange: ({ target }: { target: { value: string } }) =>
                setTyped({ ...typed, [name]: target.value }),
            };
            return name === 'booked' || name === 'came_back' ? (
              <SelectField key={name} {...field}>
                <option value="">Either</option>
                <option value="yes">Yes</option>
                <option value="no">No</option>
              </SelectField>
            ) : (
              <RupeesField key={name} {...field} />
            );
          })}
        </Fields>
        <PinnedActions>
          <Button variant="outline" onClick={() => onApply({})}>
            Clear
          </Button>
          <Button type="submit">Show Clients</Button>
        </PinnedActions>
      </DialogForm>
    </Dialog>
  );
}
