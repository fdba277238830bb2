import {
  type CallInput,
  type DepositSettings,
  type Salon,
  type Service,
  setDepositRules,
} from '@nikhaar/contract';
import {
  Button,
  Checkbox,
  formatDuration,
  formatPrice,
  IconButton,
  Notice,
  SelectField,
} from '@nikhaar/shared-ui';
import { Stack, toastDone } from '@nikhaar/shared-ui/dashboard';
import { type CallForm, useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { Row, Words } from '../../kit/layout';
import { LeaveGuard } from '../../kit/leave-guard';
import { Pair, RupeesField } from '../../kit/money-fields';
import { Section } from '../../kit/section';

type Form = CallForm<NonNullable<CallInput<typeof setDepositRules>['body']>>;

const USUAL = { amount: 20, unit: 'percent' } as const;
const NOTICE_HOURS = [2, 4, 6, 12, 24, 48, 72, 168];
const MOST_NO_SHOWS = 10;

function Charge({
  form,
  name,
}: {
  form: Form;
  name: 'every_visit' | 'no_shows' | `services.${number}`;
}): ReactNode {
  return (
    <Pair>
      <RupeesField label="Deposit" {...form.field(`${name}.amount`)} />
      <SelectField label="In" {...form.field(`${name}.unit`)}>
        <option value="percent">Per cent</option>
        <option value="rupees">Rupees</option>
      </SelectField>
    </Pair>
  );
}

function ServiceRules({ form, menu }: { form: Form; menu: readonly Service[] }): ReactNode {
  const { fields, append, remove } = useFieldArray({ control: form.control, name: 'services' });
  const others = menu.filter(({ id }) => !fields.some(({ service_id }) => service_id === id));
  return (
    <>
      {fields.map(({ id, service_id }, at) => {
        const service = menu.find((each) => each.id === service_id);
        const name = service?.name ?? 'A deleted service';
        return (
          <Stack key={id} $gap={4} role="group" aria-label={name}>
            <Row>
              <Words>
                <strong>{name}</strong> {service && `· ${formatPrice(service.price, service.price_from)}`}
              </Words>
              <IconButton label={`Ask no deposit for ${name}`} onClick={() => remove(at)}>
                <X />
              </IconButton>
            </Row>
            <Charge form={form} name={`services.${at}`} />
          </Stack>
        );
      })}
      {others.length > 0 && (
        <SelectField
          label="For a service"
          value=""
          onChange={({ target }) => append({ ...USUAL, service_id: Number(target.value) })}
        >
          <option value="">Choose a service to add</option>
          {others.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </SelectField>
      )}
    </>
  );
}

interface RulesFormProps {
  salon: Salon;
  settings: DepositSettings;
  menu: readonly Service[];
}

export function RulesForm({ salon, settings, menu }: RulesFormProps): ReactNode {
  const { every_visit, services, no_shows, notice_hours, upi_id, razorpay } = settings;
  const write = useWrite();
  const form: Form = useCallForm(setDepositRules, {
    defaultValues: { every_visit, services, no_shows, notice_hours },
    async onSubmit(body) {
      await write(setDepositRules, { params: { id: salon.id }, body }, () =>
        form.reset(body, { keepValues: true }),
      );
      toastDone({ title: 'Deposit rules saved', text: 'They apply to new bookings.' });
    },
  });
  const values = form.watch();
  const { isDirty, isSubmitting } = form.formState;
  const cutoff = salon.cancel_cutoff_minutes;
  const longerNotices = [...new Set([...NOTICE_HOURS, notice_hours])].filter(
    (hours) => hours * 60 > cutoff || (hours > 0 && hours === notice_hours),
  );
  const touched = { shouldDirty: true };

  return (
    <form noValidate onSubmit={form.submit}>
      <Section
        title="When to ask"
        text="Only online bookings are asked. Services add up, and where several rules apply the largest amount is asked."
      >
        {!upi_id && !razorpay?.is_usable && (
          <Notice kind="warning">
            No deposit is asked until customers have a way to pay. Add one below.
          </Notice>
        )}
        <Stack $gap={4} role="group" aria-label="Every booking">
          <Checkbox
            label="On every booking"
            checked={Boolean(values.every_visit)}
            onChange={({ target }) =>
              form.setValue('every_visit', target.checked ? { ...USUAL } : null, touched)
            }
          />
          {values.every_visit && <Charge form={form} name="every_visit" />}
        </Stack>
        <Stack $gap={4} role="group" aria-label="No-shows">
          <Checkbox
            label="From customers who have not turned up before"
            checked={Boolean(values.no_shows)}
            onChange={({ target }) =>
              form.setValue('no_shows', target.checked ? { ...USUAL, count: 1 } : null, touched)
            }
          />
          {values.no_shows && (
            <Stack>
              <SelectField label="No-shows here in the past year" {...form.field('no_shows.count')}>
                {Array.from({ length: MOST_NO_SHOWS }, (_, at) => at + 1).map((count) => (
                  <option key={count} value={count}>
                    {count} or more
                  </option>
                ))}
              </SelectField>
              <Charge form={form} name="no_shows" />
            </Stack>
          )}
        </Stack>
        <ServiceRules form={form} menu={menu} />
        <SelectField
          label="Returned if they cancel"
          hint="After that they cannot move it online, and you may keep the deposit. It always goes back if you cancel."
          {...form.field('notice_hours')}
        >
          <option value={0}>
            {cutoff ? `By your cut-off, ${formatDuration(cutoff)} before` : 'Before it starts'}
          </option>
          {longerNotices
            .sort((a, b) => a - b)
            .map((hours) => (
              <option key={hours} value={hours}>
                At least {formatDuration(Math.max(cutoff, hours * 60))} before
              </option>
            ))}
        </SelectField>
        {isDirty && !isSubmitting && <LeaveGuard />}
        {form.formError && <Notice kind="error">{form.formError}</Notice>}
        <Row>
          <Button type="submit" busy={isSubmitting}>
            Save Rules
          </Button>
        </Row>
      </Section>
    </form>
  );
}
