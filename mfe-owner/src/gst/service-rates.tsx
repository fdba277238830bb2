import { dayOf, deleteServiceRate, listServices, setServiceRate, type TaxSettings } from '@nikhaar/contract';
import { Button, formatDay, IconButton, Muted, SelectField, TextField } from '@nikhaar/shared-ui';
import { FormDialog, toastDone, useChange, useQuestion } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Columns, Entry, Words } from '../kit/layout';
import { RateOptions } from '../kit/rate-options';
import { Section } from '../kit/section';
import { serviceName } from '../services/describe-service';
import type { SettingsProps } from './registration';

type Rate = TaxSettings['rates'][number];

const describe = ({ service_name, gst_rate }: Rate): string =>
  `${gst_rate}% on ${service_name ?? 'all services'}`;

function RateDialog({ salonId, onClose }: { salonId: number; onClose: () => void }): ReactNode {
  const write = useWrite();
  const params = { id: salonId };
  const today = dayOf(Date.now());
  const { data: menu = [] } = useQuery(apiQuery(listServices, { params }));
  const form = useCallForm(setServiceRate, {
    defaultValues: { service_id: '', gst_rate: '', sac: '', date: today },
    async onSubmit(body): Promise<void> {
      await write(setServiceRate, { params, body });
      toastDone({ title: 'Rate saved' });
      onClose();
    },
  });

  return (
    <FormDialog title="Set a Rate" form={form} submitLabel="Save" onClose={onClose}>
      <Columns>
        <TextField label="From" type="date" min={today} {...form.field('date')} />
        <SelectField label="GST rate" {...form.field('gst_rate')}>
          <RateOptions prompt="Choose a rate" />
        </SelectField>
      </Columns>
      <SelectField
        label="For"
        hint="Prices stay the same. Only the tax within them changes."
        {...form.field('service_id')}
      >
        <option value="">All services without a rate of their own</option>
        {menu.map((service) => (
          <option key={service.id} value={service.id}>
            {serviceName(service)}
          </option>
        ))}
      </SelectField>
      <TextField
        label="SAC (optional)"
        hint="Left empty, each service has its category’s code."
        inputMode="numeric"
        autoComplete="off"
        {...form.field('sac')}
      />
    </FormDialog>
  );
}

export function ServiceRates({ salonId, settings: { service_rate, rates } }: SettingsProps): ReactNode {
  const [isAdding, setIsAdding] = useState(false);
  const [ask, question] = useQuestion();
  const remove = useChange((write, id: number) => write(deleteServiceRate, { params: { id } }), {
    done: { title: 'Rate removed' },
  });

  async function confirmRemoval(rate: Rate): Promise<void> {
    const text = 'Later bills use the rate that applied before it. Bills already issued do not change.';
    if (await ask({ title: `Remove ${describe(rate)}?`, text, confirmLabel: 'Remove Rate' }))
      remove.mutate(rate.id);
  }

  return (
    <Section
      title="Rates on services"
      text={`Services carry ${service_rate}% today, unless one has its own rate. Each product has its own.`}
      action={
        <Button variant="outline" onClick={() => setIsAdding(true)}>
          Set a Rate
        </Button>
      }
    >
      {rates.length > 0 && (
        <ul>
          {rates.map((rate) => (
            <Entry key={rate.id}>
              <Words>
                <strong>{describe(rate)}</strong>
                <Muted>
                  From {formatDay(rate.date, 'd MMM yyyy')}
                  {rate.sac && ` · SAC ${rate.sac}`}
                </Muted>
              </Words>
              <IconButton
                title="Remove"
                label={`Remove ${describe(rate)}`}
                onClick={() => confirmRemoval(rate)}
              >
                <Trash2 />
              </IconButton>
            </Entry>
          ))}
        </ul>
      )}
      {isAdding && <RateDialog salonId={salonId} onClose={() => setIsAdding(false)} />}
      {question}
    </Section>
  );
}
