import type { Service } from '@nikhaar/contract';
import { Button, Checkbox, Muted } from '@nikhaar/shared-ui';
import { Stack } from '@nikhaar/shared-ui/dashboard';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import { Row, Words } from '../kit/layout';
import { byCategory } from './by-category';
import { distinctName } from './describe-service';

const Options = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(220px, 1fr));
  column-gap: 16px;
  overflow-wrap: anywhere;
`;

interface ServicesChecklistProps {
  menu: readonly Service[];
  chosen: readonly number[];
  onChange: (chosen: number[]) => void;
}

export function ServicesChecklist({ menu, chosen, onChange }: ServicesChecklistProps): ReactNode {
  function tick(ids: number[], ticked: boolean): void {
    const others = chosen.filter((id) => !ids.includes(id));
    onChange(ticked ? [...others, ...ids] : others);
  }

  if (menu.length === 0) return <Muted>The salon has no services to choose from yet.</Muted>;
  return (
    <Stack $gap={8}>
      {byCategory(menu).map(({ category, services }) => {
        const ids = services.map(({ id }) => id);
        const hasAll = ids.every((id) => chosen.includes(id));
        const action = hasAll ? 'Clear' : 'Select all';
        return (
          <fieldset key={category} aria-label={category}>
            <Row>
              <Words as="strong">{category}</Words>
              <Button
                variant="ghost"
                size="small"
                aria-label={`${action}: ${category}`}
                onClick={() => tick(ids, !hasAll)}
              >
                {action}
              </Button>
            </Row>
            <Options>
              {services.map((service) => (
                <Checkbox
                  key={service.id}
                  label={distinctName(service, services)}
                  checked={chosen.includes(service.id)}
                  onChange={({ target }) => tick([service.id], target.checked)}
                />
              ))}
            </Options>
          </fieldset>
        );
      })}
    </Stack>
  );
}
