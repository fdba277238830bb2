import { HOUR_MS, MINUTE_MS, minuteOfDay, type PartyPlan } from '@nikhaar/contract';
import type { CSSProperties, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Avatar } from '../../labels/avatar';
import { useT } from '../../language/use-t';
import { color, media, radius, text } from '../../theme/tokens';

export type GuestPlan = PartyPlan['visits'][number];

/** The narrowest that a minute is drawn. A party longer than the card holds at this scale scrolls sideways. */
const MINUTE_PX = 1.3;
const NAMES_PX = 132;
/** Drawn after the deadline, to hold its flag. */
const TAIL_MS = 20 * MINUTE_MS;

// A chart on wide screens. On a phone each guest has a thin bar, with their services listed under it.
const Scroller = styled.div`
  ${media.tablet} {
    overflow-x: auto;

    > div {
      min-width: var(--least);
    }
  }
`;

const Ruler = styled.div`
  position: relative;
  height: 32px;
  color: ${color.muted};
  font-size: ${text.caption};

  span {
    position: absolute;
    bottom: 6px;
    white-space: nowrap;
  }

  ${media.phone} {
    span:not(:first-child) {
      display: none;
    }
  }

  ${media.tablet} {
    margin-left: ${NAMES_PX}px;

    span {
      transform: translateX(-50%);
    }
  }
`;

const Flag = styled.strong`
  position: absolute;
  right: 0;
  bottom: 4px;
  padding: 2px 10px;
  border-radius: ${radius.pill};
  background: ${color.rani};
  color: ${color.surface};
  white-space: nowrap;
`;

const Guest = styled.li`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 8px;
  padding-block: 12px;
  border-top: 1px solid ${color.line};

  ${media.tablet} {
    grid-template-columns: ${NAMES_PX}px minmax(0, 1fr);
    gap: 0;
    padding: 0;
  }
`;

const Who = styled.div`
  display: flex;
  align-items: center;
  gap: 10px;
  padding-right: 8px;
  font-size: ${text.small};
  overflow-wrap: anywhere;
`;

const Track = styled.ol`
  position: relative;
  padding-top: 20px;

  &::after {
    content: '';
    position: absolute;
    inset: 0 0 auto var(--deadline);
    height: 12px;
    border-left: 2px solid ${color.rani};
    background: repeating-linear-gradient(135deg, ${color.sand} 0 6px, ${color.ivory} 6px 12px);
  }

  ${media.phone} {
    background: linear-gradient(${color.sand}, ${color.sand}) 0 5px / 100% 2px no-repeat;
  }

  ${media.tablet} {
    height: 96px;
    padding: 0;
    background: linear-gradient(90deg, ${color.line} 1px, transparent 0) 0 0 / var(--hour) 100%;

    &::after {
      height: 100%;
    }
  }
`;

const Service = styled.li<{ $isLead: boolean }>`
  font-size: ${text.small};

  ${media.phone} {
    display: flex;
    flex-wrap: wrap;
    gap: 0 6px;
    padding-block: 2px;

    &::before {
      content: '';
      position: absolute;
      top: 0;
      left: var(--left);
      width: calc(var(--width) - 2px);
      height: 12px;
      border-radius: 4px;
      background: ${({ $isLead }) => ($isLead ? color.plum : color.rani)};
    }

    span {
      color: ${color.muted};
    }

    > :last-child {
      margin-left: auto;
    }
  }

  ${media.tablet} {
    position: absolute;
    inset: 8px auto 8px calc(var(--left) + 1px);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    width: calc(var(--width) - 3px);
    padding: 0 5px;
    line-height: 1.25;
    border: 1px solid ${({ $isLead }) => ($isLead ? color.plum : color.onNight)};
    border-radius: ${radius.block};
    font-size: ${text.caption};
    ${({ $isLead }) => ($isLead ? `background: ${color.plum}; color: ${color.surface};` : `background: ${color.blush}; color: ${color.plum};`)}

    > * {
      overflow: hidden;
      text-overflow: ellipsis;
      white-space: nowrap;
    }

    strong {
      max-height: 2.5em;
      white-space: normal;
    }
  }
`;

const withoutPartOfDay = (time: string): string => /\d+:\d+/.exec(time)?.[0] ?? time;

/** Who has what, when and with whom, up to the deadline. */
export function PartyTimeline({
  guests,
  readyBy,
}: {
  guests: readonly GuestPlan[];
  readyBy: string;
}): ReactNode {
  const t = useT();
  const deadline = Date.parse(readyBy);
  const earliest = Math.min(...guests.map(({ date }) => Date.parse(date)));
  const from = earliest - (minuteOfDay(earliest) % 30) * MINUTE_MS;
  const span = Math.max(deadline, ...guests.map(({ ends_at }) => Date.parse(ends_at))) + TAIL_MS - from;
  const share = (ms: number): string => `${(100 * ms) / span}%`;
  // An hour too near the deadline would lie under its flag.
  const hours = Array.from({ length: Math.ceil(span / HOUR_MS) }, (_, at) => from + at * HOUR_MS).filter(
    (hour) => hour === from || hour - from < 0.78 * span,
  );
  const scale = {
    '--least': `${NAMES_PX + (span / MINUTE_MS) * MINUTE_PX}px`,
    '--hour': share(HOUR_MS),
    '--deadline': share(deadline - from),
  } as CSSProperties;

  return (
    <Scroller role="region" aria-label={t('Timeline')} tabIndex={0} style={scale}>
      <div>
        <Ruler>
          {hours.map((hour) => (
            <span key={hour} aria-hidden style={{ left: share(hour - from) }}>
              {t.time(hour)}
            </span>
          ))}
          <Flag>{t('Ready by {time}', { time: t.time(deadline) })}</Flag>
        </Ruler>
        <ul>
          {guests.map(({ for_name, items }, guest) => (
            <Guest key={guest} aria-label={for_name}>
              <Who>
                <Avatar name={/\d$/.exec(for_name)?.[0] ?? for_name} size={34} />
                <strong>{for_name}</strong>
              </Who>
              <Track>
                {items.map(({ name, staff_name, starts_at, duration }, position) => {
                  const [start, length] = [Date.parse(starts_at), duration * MINUTE_MS];
                  const member = t('with {member}', { member: staff_name });
                  return (
                    <Service
                      key={position}
                      $isLead={guest === 0}
                      title={`${name}, ${member}, ${t.timeRange(start, start + length)}`}
                      style={{ '--left': share(start - from), '--width': share(length) } as CSSProperties}
                    >
                      <strong>{name}</strong> <span>{member}</span>{' '}
                      <span>{[start, start + length].map(t.time).map(withoutPartOfDay).join('-')}</span>
                    </Service>
                  );
                })}
              </Track>
            </Guest>
          ))}
        </ul>
      </div>
    </Scroller>
  );
}
