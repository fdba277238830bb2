import { color, formatRupees, media, motion, moveFocus, radius, text } from '@nikhaar/shared-ui';
import { type ReactNode, useState } from 'react';
import { styled } from 'styled-components';
import { axisFor, type Bar, shortRupees } from './bars';

const MOST_TICKS = 7;

const Frame = styled.div`
  position: relative;
  height: 180px;
  margin: 44px 0 28px 48px;
  color: ${color.muted};
  font-size: ${text.caption};
  white-space: nowrap;
`;

const GridLine = styled.div`
  position: absolute;
  inset-inline: 0;
  border-top: 1px solid ${color.line};

  span {
    position: absolute;
    right: calc(100% + 8px);
    transform: translateY(-50%);
  }
`;

const Bars = styled.div`
  position: absolute;
  inset: 0;
  display: flex;
`;

const Column = styled.div`
  position: relative;
  display: flex;
  flex: 1;
  align-items: end;
  justify-content: center;
  min-width: 0;
  border-radius: ${radius.block};
  outline-offset: 0;
`;

const Fill = styled.div<{ $active: boolean }>`
  width: min(62%, 28px);
  min-height: 2px;
  border-radius: 14px 14px 0 0;
  background: ${({ $active }) => ($active ? color.rani : color.plum)};
  transition: background-color ${motion.quick};
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;
  forced-color-adjust: none;
`;

const Tick = styled.span<{ $minor: boolean }>`
  position: absolute;
  top: calc(100% + 6px);
  ${({ $minor }) => $minor && `${media.belowDesktop} { display: none; }`}
`;

const Readout = styled.div`
  position: absolute;
  bottom: calc(100% + 8px);
  padding: 4px 10px;
  border-radius: ${radius.block};
  background: ${color.ink};
  color: ${color.surface};
  font-weight: 600;
`;

/** One stop for the Tab key; the arrow keys, Home and End move between its bars. */
export function TakingsChart({ label, bars }: { label: string; bars: readonly Bar[] }): ReactNode {
  const [focused, setFocused] = useState<string>();
  const [hovered, setHovered] = useState<string>();
  const active = bars.find((bar) => bar.date === (hovered ?? focused));
  const tabStop = bars.find((bar) => bar.date === focused) ?? bars.at(-1);

  const axis = axisFor(Math.max(...bars.map((bar) => bar.amount)));
  const heightOf = (amount: number): string => `${(Math.max(amount, 0) / Math.max(...axis)) * 100}%`;
  const tickEvery = Math.ceil(bars.length / MOST_TICKS);
  const describe = (bar: Bar): string => `${bar.name} · ${formatRupees(bar.amount)}`;
  // Shifting the readout by its own position keeps it inside the chart at both ends.
  const along = active ? ((bars.indexOf(active) + 0.5) / bars.length) * 100 : 0;

  return (
    <Frame>
      {axis.map((amount) => (
        <GridLine key={amount} aria-hidden style={{ bottom: heightOf(amount) }}>
          <span>{shortRupees(amount)}</span>
        </GridLine>
      ))}
      <Bars
        role="listbox"
        aria-label={label}
        aria-orientation="horizontal"
        onKeyDown={(event) => moveFocus(event, 'option', 'row') && setHovered(undefined)}
        onMouseLeave={() => setHovered(undefined)}
      >
        {bars.map((bar, index) => (
          <Column
            key={bar.date}
            role="option"
            aria-label={describe(bar)}
            aria-selected={bar.date === focused}
            tabIndex={bar === tabStop ? 0 : -1}
            onFocus={() => setFocused(bar.date)}
            onMouseEnter={() => setHovered(bar.date)}
          >
            <Fill $active={bar === active} style={{ height: heightOf(bar.amount) }} />
            {index % tickEvery === 0 && <Tick $minor={(index / tickEvery) % 2 === 1}>{bar.tick}</Tick>}
          </Column>
        ))}
      </Bars>
      {active && (
        <Readout aria-hidden style={{ left: `${along}%`, transform: `translateX(-${along}%)` }}>
          {describe(active)}
        </Readout>
      )}
    </Frame>
  );
}
