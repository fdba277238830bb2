import { paths, type Salon, updateSalon } from '@nikhaar/contract';
import { Button, ButtonLink, Checkbox, formatDuration, SelectField, TextField } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { useSendsCodes } from '@nikhaar/shared-ui/data';
import { Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { Columns, Narrow } from '../../kit/layout';
import { SALON_UPDATED, type SalonForm, SubmitRow, UPDATE_FAILED, useSalonForm } from '../../kit/salon-form';
import { Section } from '../../kit/section';
import { UpiSetting } from '../../kit/upi-setting';

const USUAL_MINUTES = [0, 15, 30, 60, 120, 180, 240, 360, 720, 1440, 2880, 4320];

function minuteOptions(present: number): ReactNode {
  return [...new Set([...USUAL_MINUTES, present])]
    .sort((a, b) => a - b)
    .map((minutes) => (
      <option key={minutes} value={minutes}>
        {minutes ? formatDuration(minutes) : 'None'}
      </option>
    ));
}

export function AutoConfirmField({ form }: { form: SalonForm }): ReactNode {
  return (
    <Checkbox
      label="Confirm online bookings automatically"
      hint="Otherwise each request holds its time and waits for you to confirm it."
      {...form.field('auto_confirm')}
    />
  );
}

function PauseForToday({ salon: { id, paused_today } }: { salon: Salon }): ReactNode {
  const toggle = useChange(
    (write) => write(updateSalon, { params: { id }, body: { paused_today: !paused_today } }),
    {
      done: SALON_UPDATED,
      failed: UPDATE_FAILED,
    },
  );
  return (
    <Section
      title={paused_today ? 'Online bookings are paused for today' : 'Too busy today?'}
      text="A pause hides today's free times until midnight. Other days and the desk are not affected."
      action={
        <Button variant="outline" busy={toggle.isPending} onClick={() => toggle.mutate()}>
          {paused_today ? <Play /> : <Pause />}
          {paused_today ? 'Resume' : 'Pause for Today'}
        </Button>
      }
    />
  );
}

export function BookingTab({ salon }: { salon: Salon }): ReactNode {
  const { booking_window_days, min_notice_minutes, cancel_cutoff_minutes, auto_confirm } = salon;
  const form = useSalonForm(salon.id, {
    booking_window_days,
    min_notice_minutes,
    cancel_cutoff_minutes,
    auto_confirm,
    shows_wait: salon.shows_wait,
    needs_verified_phone: salon.needs_verified_phone,
  });
  const sendsCodes = useSendsCodes();
  return (
    <Narrow>
      <PauseForToday salon={salon} />
      <form noValidate onSubmit={form.submit}>
        <Section title="Online booking rules" text="Bookings made at the desk ignore these.">
          <AutoConfirmField form={form} />
          <Checkbox
            label="Show the wait for walk-ins"
            hint="On your page and in search, for half an hour after the desk last used the queue on Today."
            {...form.field('shows_wait')}
          />
          {sendsCodes && (
            <Checkbox
              label="Require a verified mobile number"
              hint="Customers enter a code once, so every booking has a number that you can call."
              {...form.field('needs_verified_phone')}
            />
          )}
          <Columns>
            <TextField
              label="Booking window (days)"
              hint="How far ahead customers can book: up to 365, for bridal work."
              inputMode="numeric"
              {...form.field('booking_window_days')}
            />
            <SelectField
              label="Least notice"
              hint="The shortest time between booking and arriving."
              {...form.field('min_notice_minutes')}
            >
              {minuteOptions(min_notice_minutes)}
            </SelectField>
            <SelectField
              label="Cancellation cut-off"
              hint="Closer than this, a move needs a call and a cancellation is marked late."
              {...form.field('cancel_cutoff_minutes')}
            >
              {minuteOptions(cancel_cutoff_minutes)}
            </SelectField>
          </Columns>
          <SubmitRow form={form} label="Save Rules" />
        </Section>
      </form>
      <Section
        title="Deposits"
        text="Ask for part of the price ahead: for long services, or from customers who have not turned up before."
        action={
          <ButtonLink variant="outline" to={paths.depositSettings(salon.id)}>
            Deposit Settings
          </ButtonLink>
        }
      />
      <UpiSetting salonId={salon.id} />
    </Narrow>
  );
}
