import { AMENITIES, SALON_CATEGORIES, type Salon } from '@nikhaar/contract';
import { TextAreaField, TextField } from '@nikhaar/shared-ui';
import type { ReactNode } from 'react';
import { Columns } from '../../kit/layout';
import type { SalonForm } from '../../kit/salon-form';
import { Section } from '../../kit/section';
import { LocationField } from './location-field';
import { NamesField } from './names-field';

type Details = Pick<
  Salon,
  | 'name'
  | 'description'
  | 'categories'
  | 'amenities'
  | 'address'
  | 'locality'
  | 'city'
  | 'pin_code'
  | 'latitude'
  | 'longitude'
  | 'phone'
  | 'email'
  | 'website'
>;

/** What the fields start with: a salon's details, or blanks. */
export function detailsOf(salon?: Salon): Details {
  return {
    name: salon?.name ?? '',
    description: salon?.description ?? '',
    categories: salon?.categories ?? [],
    amenities: salon?.amenities ?? [],
    address: salon?.address ?? '',
    locality: salon?.locality ?? '',
    city: salon?.city ?? '',
    pin_code: salon?.pin_code ?? '',
    latitude: salon?.latitude ?? null,
    longitude: salon?.longitude ?? null,
    phone: salon?.phone_display ?? '',
    email: salon?.email ?? '',
    website: salon?.website ?? '',
  };
}

export function DetailsFields({ form }: { form: SalonForm }): ReactNode {
  return (
    <>
      <Section title="About the salon">
        <TextField label="Salon Name" autoComplete="organization" {...form.field('name')} />
        <TextAreaField
          label="Description"
          hint="What you are known for, in a sentence or two."
          rows={5}
          {...form.field('description')}
        />
        <NamesField
          form={form}
          name="categories"
          legend="Categories"
          otherLabel="Other category"
          suggested={SALON_CATEGORIES}
        />
        <NamesField
          form={form}
          name="amenities"
          legend="Amenities"
          otherLabel="Other amenity"
          suggested={AMENITIES}
        />
      </Section>

      <Section title="Where to find it">
        <TextField label="Address" autoComplete="address-line1" {...form.field('address')} />
        <Columns>
          <TextField label="Locality (optional)" autoComplete="address-level3" {...form.field('locality')} />
          <TextField label="City" autoComplete="address-level2" {...form.field('city')} />
          <TextField
            label="PIN Code (optional)"
            inputMode="numeric"
            autoComplete="postal-code"
            {...form.field('pin_code')}
          />
        </Columns>
        <LocationField form={form} />
      </Section>

      <Section title="Contact" text="Customers see these on your page.">
        <Columns>
          <TextField label="Phone" type="tel" autoComplete="tel" {...form.field('phone')} />
          <TextField label="Email (optional)" type="email" autoComplete="email" {...form.field('email')} />
        </Columns>
        <TextField label="Website (optional)" inputMode="url" autoComplete="url" {...form.field('website')} />
      </Section>
    </>
  );
}
