import { MAX_VISIT_SERVICES, type Service } from '@nikhaar/contract';
import { color, Muted, media, text, useT } from '@nikhaar/shared-ui';
import { Check, ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { TintedOption } from '../times/option';
import { Step } from './step';
import type { Plan } from './use-plan';

const FIRST_SHOWN = 6;

const Grid = styled.div`
  display: grid;
  gap: 10px;

  ${media.tablet} {
    grid-template-columns: 1fr 1fr;
  }
`;

const Row = styled(TintedOption)`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  align-items: center;
  gap: 12px;
  padding: 10px 16px;
  font-size: ${text.control};
`;

const Box = styled.span`
  display: grid;
  place-items: center;
  width: 22px;
  height: 22px;
  border: 1px solid ${color.control};
  border-radius: 6px;
  color: transparent;

  :checked + & {
    border-color: ${color.plum};
    background: ${color.plum};
    color: ${color.surface};
  }
`;

const ShowAll = styled.button`
  display: flex;
  align-items: center;
  justify-self: start;
  gap: 6px;
  min-height: 44px;
  margin-block: -10px;
  color: ${color.rani};
  font-size: ${text.control};
  font-weight: 600;

  &[aria-expanded='true'] svg {
    transform: rotate(180deg);
  }
`;

export function ServiceStep({
  menu,
  plan,
  error,
}: {
  menu: Service[];
  plan: Plan;
  error?: string;
}): ReactNode {
  const t = useT();
  const picked = plan.services.map(({ id }) => id);
  const [showsAll, setShowsAll] = useState(false);
  // What the customer came with goes first, and nothing moves after that.
  const [cameWith] = useState(picked);
  const ordered = [...menu].sort((a, b) => Number(cameWith.includes(b.id)) - Number(cameWith.includes(a.id)));
  const shown = ordered.filter(({ id }, index) => showsAll || index < FIRST_SHOWN || picked.includes(id));
  const isFull = picked.length >= MAX_VISIT_SERVICES;

  function toggle(id: number): void {
    plan.choose({ serviceIds: picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id] });
  }

  return (
    <Step
      number={1}
      title={t('Service')}
      aside={
        isFull
          ? t('At most {services} in one visit', { services: MAX_VISIT_SERVICES })
          : t('Pick one or more')
      }
      error={error}
    >
      <Grid>
        {shown.map(({ id, name, duration, audience, price, price_from }) => (
          <Row
            key={id}
            type="checkbox"
            checked={picked.includes(id)}
            disabled={isFull && !picked.includes(id)}
            onChange={() => toggle(id)}
          >
            <Box>
              <Check size={15} />
            </Box>
            <div>
              <strong>{name}</strong>
              <Muted>
                {t.duration(duration)}
                {audience !== 'everyone' &&
                  ` · ${t('{audience, select, women {for women} men {for men} other {for children}}', { audience })}`}
              </Muted>
            </div>
            <strong>{t.price(price, price_from)}</strong>
          </Row>
        ))}
      </Grid>
      {menu.length > FIRST_SHOWN && (
        <ShowAll type="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? t('Show fewer services') : t('Show all {count} services', { count: menu.length })}
          <ChevronDown size={16} />
        </ShowAll>
      )}
    </Step>
  );
}
