import { fold, MAX_VISIT_SERVICES } from '@nikhaar/contract';
import { Button, color, Dialog, Muted, media, TextField, text, useT } from '@nikhaar/shared-ui';
import { PinnedActions } from '@nikhaar/shared-ui/dashboard';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { TintedOption } from '../times/option';

/** A menu with more than this gets a search box. */
const SHORT_MENU = 16;

export interface Offer {
  id: number;
  name: string;
  detail?: string;
}

const Grid = styled.div`
  display: grid;
  gap: 8px;
  margin-block: 12px;

  ${media.tablet} {
    grid-template-columns: 1fr 1fr;
  }
`;

const Row = styled(TintedOption)`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  align-items: center;
  gap: 12px;
  min-height: 48px;
  padding: 6px 12px;
  font-size: ${text.control};
`;

const Place = styled.span`
  display: grid;
  place-items: center;
  width: 26px;
  height: 26px;
  border: 1px solid ${color.control};
  border-radius: 50%;
  font-size: ${text.small};
  font-weight: 600;

  :checked + & {
    border-color: ${color.plum};
    background: ${color.plum};
    color: ${color.surface};
  }
`;

interface ServicesDialogProps {
  name: string;
  offers: readonly Offer[];
  chosen: number[];
  onSave: (ids: number[]) => void;
  onRemove?: () => void;
  onClose: () => void;
}

export function ServicesDialog({
  name,
  offers,
  chosen,
  onSave,
  onRemove,
  onClose,
}: ServicesDialogProps): ReactNode {
  const t = useT();
  const [ids, setIds] = useState(chosen);
  const [search, setSearch] = useState('');
  const shown = offers.filter((offer) => ids.includes(offer.id) || fold(offer.name).includes(fold(search)));
  return (
    <Dialog open title={t('Services for {name}', { name })} width={640} onClose={onClose}>
      <Muted>
        {t('Pick up to {most}, in the order that they should be done.', { most: MAX_VISIT_SERVICES })}
      </Muted>
      {offers.length > SHORT_MENU && (
        <TextField
          type="search"
          label={t('Find a service')}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <Grid>
        {shown.map(({ id, name: service, detail }) => (
          <Row
            key={id}
            type="checkbox"
            checked={ids.includes(id)}
            disabled={ids.length === MAX_VISIT_SERVICES && !ids.includes(id)}
            onChange={() => setIds(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id])}
          >
            <Place aria-hidden>{ids.indexOf(id) + 1 || ''}</Place>
            <div>
              <strong>{service}</strong> {detail && <Muted>{detail}</Muted>}
            </div>
          </Row>
        ))}
      </Grid>
      <PinnedActions>
        {onRemove && (
          <Button variant="outline" onClick={onRemove}>
            {t('Remove Guest')}
          </Button>
        )}
        <Button disabled={ids.length === 0} onClick={() => onSave(ids)}>
          {t('Done')}
        </Button>
      </PinnedActions>
    </Dialog>
  );
}
