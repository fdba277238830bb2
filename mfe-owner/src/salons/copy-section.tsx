import { getTaxSettings, listMySalons, type Salon } from '@nikhaar/contract';
import { SelectField, TextField } from '@nikhaar/shared-ui';
import { apiQuery } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Columns } from '../kit/layout';
import { Loaded } from '../kit/loaded';
import type { SalonForm } from '../kit/salon-form';
import { Section } from '../kit/section';
import { detailsOf } from './details/details-fields';

/** The fields that branches usually have in common. */
const SHARED = ['description', 'categories', 'amenities', 'website', 'auto_confirm'] as const;
const CODE = { autoComplete: 'off', autoCapitalize: 'characters', spellCheck: false } as const;

function GstFields({ form, original }: { form: SalonForm; original: Salon }): ReactNode {
  const query = useQuery({ ...apiQuery(getTaxSettings, { params: { id: original.id } }), staleTime: 0 });
  return (
    <Loaded query={query}>
      {({ scheme, gstin, prefix }) =>
        scheme !== 'none' && (
          <Columns>
            <TextField
              label="Bill prefix"
              hint={`Up to 3 letters or digits. Each branch needs its own, and ${prefix} is taken.`}
              {...CODE}
              {...form.field('prefix')}
            />
            <TextField
              label="GSTIN, if it differs"
              hint={`Left empty, it is ${gstin}. A branch in another state has its own.`}
              {...CODE}
              {...form.field('gstin')}
            />
          </Columns>
        )
      }
    </Loaded>
  );
}

/** Offers an owner who already has a salon to start the new one as its copy. */
export function CopySection({ form }: { form: SalonForm }): ReactNode {
  const { data = [] } = useQuery(apiQuery(listMySalons));
  const salons = data.filter(({ role }) => role === 'owner');
  const withId = (id: unknown): Salon | undefined => salons.find((each) => each.id === Number(id));
  const original = withId(form.watch('copy_from_id'));
  // The form keeps track of this only if it is read while rendering.
  const { dirtyFields } = form.formState;
  if (salons.length === 0) return null;

  // What the owner has already typed stays.
  function startFrom(chosen: Salon | undefined): void {
    const values = { ...detailsOf(chosen), auto_confirm: chosen?.auto_confirm ?? false };
    for (const name of SHARED) if (!dirtyFields[name]) form.resetField(name, { defaultValue: values[name] });
    for (const name of ['prefix', 'gstin'] as const) form.resetField(name);
  }

  const choice = form.field('copy_from_id');
  return (
    <Section title="Another branch?">
      <SelectField
        label="Start with"
        hint="A copy has the menu, products, packages, hours, booking and deposit rules, UPI id and GST settings. Stock, the team, clients and photos are not copied."
        {...choice}
        onChange={(event) => {
          startFrom(withId(event.target.value));
          return choice.onChange(event);
        }}
      >
        <option value="">An empty salon</option>
        {salons.map(({ id, name, locality, city }) => (
          <option key={id} value={id}>{`A copy of ${name}, ${locality ?? city}`}</option>
        ))}
      </SelectField>
      {original && <GstFields form={form} original={original} />}
    </Section>
  );
}
