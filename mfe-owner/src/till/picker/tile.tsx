import { color, media, motion, radius, text } from '@nikhaar/shared-ui';
import { CirclePlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Offer } from './shelves';

const Face = styled.button<{ $chosen: boolean }>`
  display: flex;
  align-items: center;
  gap: 10px;
  width: 100%;
  height: 100%;
  min-height: 68px;
  padding: 10px 12px;
  border: 1px solid ${color.line};
  border-radius: ${radius.field};
  background: ${color.surface};
  font-size: ${text.small};
  text-align: start;
  transition: background-color ${motion.quick};
  ${({ $chosen }) => $chosen && `border-color: ${color.plum}; box-shadow: inset 0 0 0 1px ${color.plum}; background: ${color.blush};`}

  ${media.hover} {
    &:hover {
      border-color: ${color.plum};
    }
  }

  img {
    flex: none;
    border-radius: ${radius.block};
    object-fit: cover;

    ${media.phone} {
      display: none;
    }
  }
`;

const Words = styled.span`
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 2px 4px;
  overflow-wrap: anywhere;

  > :first-child {
    grid-column: 1 / -1;
    font-size: ${text.control};
    line-height: 1.3;
  }

  svg {
    color: ${color.plum};
  }
`;

const Detail = styled.span<{ $warns?: boolean }>`
  display: inline-block;
  color: ${({ $warns }) => ($warns ? color.pending : color.muted)};
`;

const Count = styled.b`
  min-width: 22px;
  padding-inline: 4px;
  border-radius: ${radius.pill};
  background: ${color.plum};
  color: ${color.surface};
  font-size: ${text.caption};
  line-height: 22px;
  text-align: center;
`;

/** `count` is how many of it the bill holds. */
export function Tile({ offer, count, onAdd }: { offer: Offer; count: number; onAdd: () => void }): ReactNode {
  const { name, price, detail, warns, art } = offer;
  const label = [`Add ${name}`, price, detail, count > 0 && `${count} on the bill`]
    .filter(Boolean)
    .join(', ');
  return (
    <Face type="button" aria-label={label} $chosen={count > 0} onClick={onAdd}>
      {art && <img src={`/images/${art}.svg`} alt="" width={48} height={64} loading="lazy" />}
      <Words>
        <strong>{name}</strong>{' '}
        <span>
          <strong>{price}</strong> {detail && <Detail $warns={warns}>· {detail}</Detail>}
        </span>{' '}
        {count > 0 ? <Count>{count}</Count> : <CirclePlus size={22} />}
      </Words>
    </Face>
  );
}
