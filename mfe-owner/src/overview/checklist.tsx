import { type MySalon, paths } from '@nikhaar/contract';
import { ButtonLink, color, Muted, radius, Tag, VisuallyHidden } from '@nikhaar/shared-ui';
import { Row, RowDetails } from '@nikhaar/shared-ui/dashboard';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { styled } from 'styled-components';
import { Panel } from '../reports/panel';
import { setupSteps } from './setup-steps';

const Step = styled.li`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: 16px;
  padding-block: 12px;
  overflow-wrap: anywhere;

  & + & {
    border-top: 1px solid ${color.line};
  }
`;

const Mark = styled.span<{ $done: boolean }>`
  display: grid;
  place-items: center;
  width: 32px;
  height: 32px;
  border-radius: ${radius.pill};
  background: ${({ $done }) => ($done ? color.confirmedFill : color.marigold)};
  font-weight: 600;
`;

export function Checklist({ salon }: { salon: MySalon | undefined }): ReactNode {
  const steps = setupSteps(salon);
  const next = steps.find((step) => !step.isDone);
  const progress = `${steps.filter((step) => step.isDone).length} of ${steps.length} done`;

  return (
    <Panel
      title={`Get ${salon?.name ?? 'your salon'} ready for bookings`}
      action={<Tag $tone="brand">{progress}</Tag>}
    >
      <ol>
        {steps.map((step, index) => (
          <Step key={step.title}>
            <Mark aria-hidden $done={step.isDone}>
              {step.isDone ? <Check size={18} color={color.confirmed} /> : index + 1}
            </Mark>
            <Row>
              <RowDetails>
                <strong>
                  {step.title} {step.isDone && <VisuallyHidden>(done)</VisuallyHidden>}
                </strong>
                {!step.isDone && <Muted>{step.text}</Muted>}
              </RowDetails>
              {!step.isDone && step.link && (
                <ButtonLink size="small" variant={step === next ? 'primary' : 'outline'} to={step.link.to}>
                  {step.link.label}
                </ButtonLink>
              )}
            </Row>
          </Step>
        ))}
      </ol>
      {salon && (
        <Muted>
          Coming from another system or a register?{' '}
          <Link to={paths.ownerImport('services', salon.id)}>Move in</Link> with your clients, balances and
          bookings. You can also set your <Link to={paths.ownerSalon(salon.id, 'hours')}>opening hours</Link>,
          add your <Link to={`${paths.ownerTeam}?salon=${salon.id}`}>team</Link>, and choose whether to{' '}
          <Link to={paths.ownerSalon(salon.id, 'booking')}>confirm bookings automatically</Link>.
        </Muted>
      )}
    </Panel>
  );
}
