import { listMembers, listServices, MAX_ADDED_SERVICES, type Service, type Visit } from '@nikhaar/contract';
import { errorMessage, formatRupees, IconButton, SelectField, TextField } from '@nikhaar/shared-ui';
import { apiQuery, type CallForm } from '@nikhaar/shared-ui/data';
import { Amount, Amounts } from '@nikhaar/shared-ui/salon';
import { useQuery } from '@tanstack/react-query';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { serviceName } from '../services/describe-service';
import { ServicePicker } from '../services/service-picker';
import { Pair } from './parts';
import type { CheckoutValues } from './sums';

export function ServiceLines({ visit, form }: { visit: Visit; form: CallForm<CheckoutValues> }): ReactNode {
  const ofSalon = { params: { id: visit.salon_id } };
  const menu = useQuery({ ...apiQuery(listServices, ofSalon), staleTime: 0 });
  const team = useQuery(apiQuery(listMembers, ofSalon));
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'added' });
  const serviceOf = (id: number | string) => menu.data?.find((service) => service.id === Number(id));
  const failure = menu.error ?? team.error;
  const fixed = visit.items.filter((item) => !item.price_from);

  function add(service: Service): void {
    const member = team.data?.find((each) => each.id === visit.items[0]?.staff_id) ?? team.data?.[0];
    if (member) append({ service_id: service.id, staff_id: member.id, price: service.price });
  }

  return (
    <>
      {fixed.length > 0 && (
        <Amounts>
          {fixed.map(({ starts_at, name, staff_name, price }) => (
            <Amount key={starts_at} name={name} detail={`With ${staff_name}`} amount={price} />
          ))}
        </Amounts>
      )}
      {visit.items.map(
        ({ starts_at, name, price, price_from }, at) =>
          price_from && (
            <TextField
              key={starts_at}
              label={`Final price of ${name} (₹)`}
              hint={`Quoted from ${formatRupees(price)}`}
              inputMode="numeric"
              {...form.field(`prices.${at}`)}
            />
          ),
      )}
      {fields.map(({ id, service_id }, at) => {
        const service = serviceOf(service_id);
        const name = service ? serviceName(service) : 'Service';
        const price = form.field(`added.${at}.price`);
        return (
          <Pair key={id}>
            <TextField
              label={`${name} (₹)`}
              inputMode="numeric"
              {...price}
              readOnly={!service?.price_from && !price.error}
              error={price.error ?? form.formState.errors.added?.[at]?.service_id?.message}
            />
            <SelectField label="Done by" {...form.field(`added.${at}.staff_id`)}>
              {team.data?.map((member) => (
                <option key={member.id} value={member.id}>
                  {member.name}
                </option>
              ))}
            </SelectField>
            <IconButton label={`Remove ${name}`} onClick={() => remove(at)}>
              <X />
            </IconButton>
          </Pair>
        );
      })}
      <ServicePicker
        label="Add a service"
        menu={menu.data ?? []}
        disabled={!menu.data || !team.data || fields.length >= MAX_ADDED_SERVICES}
        error={failure ? errorMessage(failure) : undefined}
        onChoose={add}
      />
    </>
  );
}
