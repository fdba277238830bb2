import { SALON_CATEGORIES } from '@nikhaar/contract';
import { Button, CardTitle, Chip, color, Dialog, DialogActions, media, Tag, useT } from '@nikhaar/shared-ui';
import { SlidersHorizontal } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { AUDIENCE_LABELS, keyIn, panelFilterCount } from './filters';
import { PriceFilter } from './price-filter';
import { TimeFilter } from './time-filter';
import type { FilterControls } from './use-filters';
import { useTypedFilters } from './use-reading';

const Groups = styled.div`
  > * + * {
    margin-top: 20px;
    padding-top: 20px;
    border-top: 1px solid ${color.line};
  }

  /* Keeps the focused control clear of the dialog's pinned buttons. */
  :is(input, button) {
    scroll-margin-bottom: 80px;
  }

  /* A floated legend sits inside its fieldset's border, like any heading. */
  legend {
    float: left;
    width: 100%;
    margin-bottom: 10px;
    font-weight: 600;

    + * {
      clear: both;
    }
  }
`;

const Chips = styled.div`
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px;

  button {
    padding-inline: 8px;
  }
`;

const Sidebar = styled.aside`
  display: grid;
  gap: 20px;

  h2 {
    display: flex;
    align-items: center;
    gap: 8px;
    min-height: 44px;
  }

  ${media.belowDesktop} {
    display: none;
  }
`;

// The count on its button answers each tap, so it stays in view while the filters scroll.
const PinnedActions = styled(DialogActions)`
  position: sticky;
  bottom: 0;
  background: ${color.surface};
  box-shadow: 0 0 0 8px ${color.surface}, 0 24px ${color.surface};
`;

const Opener = styled(Button)`
  padding-inline: 16px;

  ${media.desktop} {
    display: none;
  }
`;

function FilterGroups(chosen: FilterControls): ReactNode {
  const t = useT();
  const controls = useTypedFilters(chosen);
  const { filters, change } = controls;
  return (
    <Groups>
      <fieldset>
        <legend>{t('Category')}</legend>
        <Chips>
          {SALON_CATEGORIES.map((category) => (
            <Chip
              key={category}
              selected={category === filters.category}
              onClick={() => change({ category: category === filters.category ? undefined : category })}
            >
              {t(category)}
            </Chip>
          ))}
        </Chips>
      </fieldset>
      <TimeFilter {...controls} />
      <PriceFilter {...controls} />
      <fieldset>
        <legend>{t('Services for')}</legend>
        <Chips>
          <Chip selected={!filters.audience} onClick={() => change({ audience: undefined })}>
            {t('Anyone')}
          </Chip>
          {Object.entries(AUDIENCE_LABELS).map(([audience, label]) => (
            <Chip
              key={audience}
              selected={audience === filters.audience}
              onClick={() => change({ audience: keyIn(AUDIENCE_LABELS, audience) })}
            >
              {t(label)}
            </Chip>
          ))}
        </Chips>
      </fieldset>
    </Groups>
  );
}

export function FilterSidebar(controls: FilterControls): ReactNode {
  const t = useT();
  return (
    <Sidebar aria-label={t('Filters')}>
      <CardTitle>
        <SlidersHorizontal size={18} />
        {t('Filters')}
      </CardTitle>
      <FilterGroups {...controls} />
      <Button variant="outline" onClick={controls.clear}>
        {t('Clear Filters')}
      </Button>
    </Sidebar>
  );
}

/** The same filters behind a button, for screens with no room for the sidebar. */
export function FilterDialog({
  total,
  ...controls
}: FilterControls & { total: number | undefined }): ReactNode {
  const t = useT();
  const [open, setOpen] = useState(false);
  const inUse = panelFilterCount(useTypedFilters(controls).filters);
  return (
    <>
      <Opener variant="outline" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <SlidersHorizontal />
        {t('Filters')} {inUse > 0 && <Tag $tone="brand">{inUse}</Tag>}
      </Opener>
      <Dialog open={open} title={t('Filters')} onClose={() => setOpen(false)}>
        <FilterGroups {...controls} />
        <PinnedActions>
          <Button variant="outline" onClick={controls.clear}>
            {t('Clear Filters')}
          </Button>
          <Button onClick={() => setOpen(false)}>
            {total === undefined
              ? t('Show salons')
              : t('Show {count, plural, one {# salon} other {# salons}}', { count: total })}
          </Button>
        </PinnedActions>
      </Dialog>
    </>
  );
}
