import { CONTACT_TOPICS, contactTopic, paths, sendContactMessage } from '@nikhaar/contract';
import {
  CardTitle,
  Muted,
  media,
  Notice,
  SelectField,
  SubmitButton,
  TextAreaField,
  TextField,
} from '@nikhaar/shared-ui';
import { useCallForm, useWrite } from '@nikhaar/shared-ui/data';
import { useSession } from '@nikhaar/shared-ui/singleton';
import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { styled } from 'styled-components';

const Form = styled.form`
  display: grid;
  gap: 20px;
`;

const Pair = styled.div`
  display: grid;
  align-items: start;
  gap: 20px;

  ${media.tablet} {
    grid-template-columns: 1fr 1fr;
  }
`;

export interface Receipt {
  id: number;
  email: string;
}

export function ContactForm({ onSent }: { onSent: (receipt: Receipt) => void }): ReactNode {
  const { user } = useSession();
  const [params] = useSearchParams();
  // The fields hold the first values, since the form's own would wipe what was typed before hydration.
  const write = useWrite();
  const { field, submit, formError, formState } = useCallForm(sendContactMessage, {
    defaultValues: {},
    async onSubmit(body): Promise<void> {
      const { id } = await write(sendContactMessage, { body });
      onSent({ id, email: body.email });
    },
  });

  return (
    <Form method="post" noValidate onSubmit={submit}>
      <CardTitle>Send Us a Message</CardTitle>
      <Pair>
        <TextField label="Name" autoComplete="name" defaultValue={user?.name} {...field('name')} />
        <TextField
          label="Email"
          type="email"
          autoComplete="email"
          defaultValue={user?.email}
          {...field('email')}
        />
      </Pair>
      <SelectField
        label="Topic"
        defaultValue={contactTopic.safeParse(params.get('topic')).data ?? ''}
        {...field('topic')}
      >
        <option value="">Choose a topic</option>
        {Object.entries(CONTACT_TOPICS).map(([topic, label]) => (
          <option key={topic} value={topic}>
            {label}
          </option>
        ))}
      </SelectField>
      <TextAreaField
        label="Message"
        hint="For a booking, give the salon’s name and the booking number. Never send a password."
        rows={6}
        {...field('message')}
      />
      {formError && <Notice kind="error">{formError}</Notice>}
      <SubmitButton size="large" busy={formState.isSubmitting}>
        Send Message
      </SubmitButton>
      <Muted>
        We use these details only to answer you. See our <Link to={paths.privacy}>Privacy Policy</Link>.
      </Muted>
    </Form>
  );
}
