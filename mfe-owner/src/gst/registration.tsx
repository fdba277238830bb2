import {
  dayOf,
  financialYearOf,
  gstinFault,
  setTaxSettings,
  stateOfGstin,
  TAX_SCHEMES,
  type TaxScheme,
  type TaxSettings,
  tidyGstin,
} from '@nikhaar/contract';
import { Button, Checkbox, formatDate, Muted, SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone } from '@nikhaar/shared-ui/dashboard';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { type ReactNode, useState } from 'react';
import { Section } from '../kit/section';
import { Fact, Facts } from './facts';
import { TaxPreview } from './tax-preview';

const SCHEMES: Record<TaxScheme, { name: string; effect: string }> = {
  none: { name: 'Not registered', effect: 'Clients get a receipt, with no GST.' },
  regular: { name: 'Regular', effect: 'Clients get a tax invoice, which shows the GST within your prices.' },
  composition: {
    name: 'Composition',
    effect: 'Clients get a bill of supply. You pay the tax, and charge none.',
  },
};

export interface SettingsProps {
  salonId: number;
  settings: TaxSettings;
}

function stateOf(typed: string | null | undefined): string | undefined {
  const gstin = tidyGstin(typed ?? '');
  return gstinFault(gstin) ? undefined : stateOfGstin(gstin).slice(3);
}

function RegistrationDialog({
  salonId,
  settings,
  onClose,
}: SettingsProps & { onClose: () => void }): ReactNode {
  const write = useWrite();
  const form = useCallForm(setTaxSettings, {
    defaultValues: {
      scheme: settings.scheme === 'none' ? 'regular' : settings.scheme,
      gstin: settings.gstin ?? '',
      legal_name: settings.legal_name ?? '',
      prefix: settings.prefix ?? '',
      add_tax: false,
    },
    async onSubmit(values): Promise<void> {
      const body = { ...values, add_tax: values.add_tax && values.scheme === 'regular' };
      const saved = await write(setTaxSettings, { params: { id: salonId }, body });
      toastDone({ title: 'GST settings saved', text: `The next bill is number ${saved.next_number}.` });
      onClose();
    },
  });
  const { scheme = 'none', gstin, prefix, add_tax } = form.watch();
  const state = stateOf(gstin);
  const example = `${prefix?.trim().toUpperCase() || 'ABC'}/${financialYearOf(dayOf(Date.now()))}/00001`;

  // The hidden fields go back to what is saved, so that no error is left where it cannot be seen.
  function onScheme(): void {
    if (form.getValues('scheme') !== 'none') return;
    for (const name of ['gstin', 'legal_name', 'prefix'] as const) form.resetField(name);
  }

  const schemeField = form.field('scheme');
  return (
    <FormDialog title="GST Registration" form={form} submitLabel="Save" onClose={onClose}>
      <SelectField
        label="Scheme"
        hint={`${SCHEMES[scheme].effect} Bills already issued do not change.`}
        {...schemeField}
        onChange={(event) => schemeField.onChange(event).then(onScheme)}
      >
        {TAX_SCHEMES.map((each) => (
          <option key={each} value={each}>
            {SCHEMES[each].name}
          </option>
        ))}
      </SelectField>
      {scheme !== 'none' && (
        <>
          <TextField
            label="GSTIN"
            hint={state ? `Registered in ${state}` : 'The 15 characters on your registration certificate.'}
            autoComplete="off"
            autoCapitalize="characters"
            spellCheck={false}
            {...form.field('gstin')}
          />
          <TextField
            label="Legal name"
            hint="As on the certificate."
            autoComplete="off"
            {...form.field('legal_name')}
          />
          <TextField
            label="Bill prefix"
            hint={`Up to 3 letters or digits, for numbers like ${example}. Each branch needs its own.`}
            autoComplete="off"
            autoCapitalize="characters"
            {...form.field('prefix')}
          />
        </>
      )}
      {scheme === 'regular' && !settings.tax_added_at && (
        <Checkbox
          label="My menu’s prices are before GST: add it"
          hint="This can be done once. Products, packages and booked visits keep their prices."
          {...form.field('add_tax')}
        />
      )}
      {scheme === 'regular' && add_tax && <TaxPreview salonId={salonId} settings={settings} />}
    </FormDialog>
  );
}

export function Registration({ salonId, settings }: SettingsProps): ReactNode {
  const [isEditing, setIsEditing] = useState(false);
  const { scheme, gstin, legal_name, next_number, tax_added_at } = settings;
  const isRegistered = scheme !== 'none';
  return (
    <Section
      title="Registration"
      text={SCHEMES[scheme].effect}
      action={
        <Button variant={isRegistered ? 'outline' : 'primary'} onClick={() => setIsEditing(true)}>
          {isRegistered ? 'Change' : 'Set Up GST'}
        </Button>
      }
    >
      <Facts>
        <Fact name="Scheme">{SCHEMES[scheme].name}</Fact>
        {isRegistered && (
          <>
            <Fact name="GSTIN">{gstin}</Fact>
            <Fact name="State">{stateOf(gstin)}</Fact>
            <Fact name="Legal name">{legal_name}</Fact>
          </>
        )}
        <Fact name="Next bill">{next_number}</Fact>
      </Facts>
      {tax_added_at && <Muted>GST was added to the menu’s prices on {formatDate(tax_added_at)}.</Muted>}
      {isEditing && (
        <RegistrationDialog salonId={salonId} settings={settings} onClose={() => setIsEditing(false)} />
      )}
    </Section>
  );
}
