import { color, formatRupees, radius, text, useT } from '@nikhaar/shared-ui';
import { type ReactNode, useId } from 'react';
import { css, styled } from 'styled-components';
import { useDraft } from './use-draft';
import type { FilterControls } from './use-filters';

const STEP = 100;

/** The slider's far end, which stands for no limit. */
const TOP = 5000;

const Row = styled.div`
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  font-size: ${text.small};

  label {
    font-size: ${text.body};
    font-weight: 600;
  }

  small {
    color: ${color.muted};
    font-size: ${text.caption};
  }
`;

const thumb = css`
  box-sizing: border-box;
  width: 24px;
  height: 24px;
  border: 2px solid ${color.plum};
  border-radius: 50%;
  background: ${color.surface};
  appearance: none;
`;

const Slider = styled.input`
  display: block;
  width: 100%;
  height: 44px;
  border-radius: ${radius.block};
  background:
    linear-gradient(${color.plum} 0 0) left / 0 4px no-repeat,
    linear-gradient(${color.line} 0 0) left / 100% 4px no-repeat;
  appearance: none;
  cursor: pointer;

  &::-webkit-slider-thumb {
    ${thumb}
  }

  &::-moz-range-thumb {
    ${thumb}
  }
`;

export function PriceFilter({ filters, change }: FilterControls): ReactNode {
  const t = useT();
  const id = useId();
  const limit = useDraft(filters.max_price ?? Infinity, (price) =>
    change({ max_price: price === Infinity ? undefined : price }),
  );
  const position = Math.min(limit.value, TOP);
  const words =
    limit.value === Infinity ? t('Any price') : t('Up to {amount}', { amount: formatRupees(limit.value) });

  return (
    <div>
      <Row>
        <label htmlFor={id}>{t('Price')}</label>
        <span>{words}</span>
      </Row>
      <Slider
        id={id}
        type="range"
        min={0}
        max={TOP}
        step={STEP}
        value={position}
        aria-valuetext={words}
        style={{ backgroundSize: `${(100 * position) / TOP}% 4px, 100% 4px` }}
        onChange={({ target }) => limit.set(target.valueAsNumber < TOP ? target.valueAsNumber : Infinity)}
        onBlur={limit.flush}
      />
      <Row aria-hidden>
        <small>{formatRupees(0)}</small>
        <small>{`${formatRupees(TOP)}+`}</small>
      </Row>
    </div>
  );
}
