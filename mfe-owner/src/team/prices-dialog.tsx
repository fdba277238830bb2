import { type Member, type Service, updateMember } from '@nikhaar/contract';
import { Muted, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { distinctName } from '../services/describe-service';

const Line = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr) 96px 80px;
  align-items: center;
  gap: 8px;
  overflow-wrap: anywhere;
`;

export function PricesDialog({
  member,
  menu,
  onClose,
}: {
  member: Member;
  menu: readonly Service[];
  onClose: () => void;
}): ReactNode {
  const write = useWrite();
  const services = menu.filter(({ id }) => member.service_ids.includes(id));
  const form = useCallForm(updateMember, {
    defaultValues: {
      prices: services.map(({ id }) => ({
        service_id: id,
        price: null,
        duration: null,
        ...member.prices.find(({ service_id }) => service_id === id),
      })),
    },
    async onSubmit({ prices }) {
      await write(updateMember, { params: { id: member.id }, body: { prices } });
      toastDone({ title: 'Prices saved' });
      onClose();
    },
  });

  function field(at: number, name: 'price' | 'duration', service: Service): ReactNode {
    const path = `prices.${at}.${name}` as const;
    return (
      <TextField
        label={null}
        aria-label={`${name === 'price' ? 'Price' : 'Minutes'} for ${distinctName(service, menu)}`}
        inputMode="numeric"
        autoComplete="off"
        placeholder={String(service[name])}
        {...form.field(path)}
        {...form.register(path, {
          setValueAs: (typed) => (String(typed ?? '').trim() === '' ? null : typed),
        })}
      />
    );
  }

  return (
    <FormDialog
      title={`Prices of ${member.name}`}
      form={form}
      submitLabel="Save Prices"
      width={560}
      onClose={onClose}
    >
      <Muted>
        Fill in only what differs from the menu. Customers see “from” the lowest price, and visits already
        booked keep theirs.
      </Muted>
      <Line aria-hidden>
        <span /> <strong>Price (₹)</strong> <strong>Minutes</strong>
      </Line>
      {services.map((service, at) => (
        <Line key={service.id}>
          {distinctName(service, menu)}
          {field(at, 'price', service)}
          {field(at, 'duration', service)}
        </Line>
      ))}
    </FormDialog>
  );
}
