import { createBlock, dayOf, endMinutesOf, instantAt, isoOf, MINUTE_MS } from '@nikhaar/contract';
import { Button, clockAt, formatTimeRange, SelectField, TextField } from '@nikhaar/shared-ui';
import { useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation } from '@tanstack/react-query';
import { type ChangeEvent, type ReactNode, useState } from 'react';
import { clashIn, DeskNotices } from '../../visits/desk/desk-notices';
import { DeskForm, FieldPair, instantOf } from '../../visits/desk/when-fields';
import type { DeskFormProps } from './booking-form';

const USUAL_BLOCK_MS = 30 * MINUTE_MS;

export function BlockForm({
  salonId,
  opening: { startsAt, staffId },
  team,
  onDone,
}: DeskFormProps): ReactNode {
  const write = useWrite();
  const [values, setValues] = useState({
    staff_id: String(staffId ?? team[0]?.id),
    date: dayOf(startsAt),
    time: clockAt(startsAt),
    until: clockAt(startsAt + USUAL_BLOCK_MS),
    note: '',
  });

  const save = useMutation({
    mutationFn(override: string | false) {
      const { staff_id, date, until, note } = values;
      const times = { starts_at: instantOf(values), ends_at: isoOf(instantAt(date, endMinutesOf(until))) };
      return write(createBlock, { params: { id: salonId }, body: { ...times, staff_id, note, override } });
    },
    onSuccess(block) {
      onDone();
      toast({
        kind: 'success',
        title: 'Time blocked',
        text: formatTimeRange(block.starts_at, block.ends_at),
      });
    },
  });

  function field(name: keyof typeof values): {
    value: string;
    onChange: (event: ChangeEvent<{ value: string }>) => void;
  } {
    return {
      value: values[name],
      onChange(event) {
        setValues({ ...values, [name]: event.target.value });
        // The clash that was named is not the one that other values would meet.
        if (name !== 'note') save.reset();
      },
    };
  }

  return (
    <DeskForm
      onSubmit={(event) => {
        event.preventDefault();
        save.mutate(false);
      }}
    >
      <FieldPair>
        <SelectField label="For" {...field('staff_id')}>
          {team.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
        <TextField label="Date" type="date" required {...field('date')} />
        <TextField label="From" type="time" required {...field('time')} />
        <TextField label="Until" type="time" required {...field('until')} />
      </FieldPair>
      <TextField label="Reason (optional)" maxLength={200} autoComplete="off" {...field('note')} />
      <DeskNotices
        clash={clashIn(save.error)}
        error={save.error}
        overrideLabel="Block Anyway"
        busy={save.isPending}
        onOverride={save.mutate}
      />
      <Button type="submit" size="large" fullWidth busy={save.isPending}>
        Block This Time
      </Button>
    </DeskForm>
  );
}
