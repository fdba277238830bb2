import { formatRupees, GENDERS, type Member, type Service, sumOf } from '@nikhaar/contract';
import { Chip, color, Muted, media, Notice, text, useT } from '@nikhaar/shared-ui';
import { MemberPhoto, MemberWork } from '@nikhaar/shared-ui/salon';
import { Users } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import { styled } from 'styled-components';
import { TintedOption } from '../times/option';
import { Step } from './step';
import { asDoneBy, doesAll, isMixed, type Plan } from './use-plan';

const People = styled.div`
  display: flex;
  gap: 10px;
  margin: -4px;
  padding: 4px;
  overflow-x: auto;

  ${media.tablet} {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(136px, 1fr));
  }
`;

const Person = styled(TintedOption)`
  display: grid;
  flex: 0 0 136px;
  align-content: start;
  justify-items: center;
  padding: 14px 8px 12px;
  font-size: ${text.small};
  text-align: center;
  overflow-wrap: anywhere;

  strong {
    margin-top: 6px;
  }

  small {
    color: ${color.muted};
    font-size: ${text.caption};
  }
`;

const Anyone = styled.span`
  display: grid;
  place-items: center;
  width: 52px;
  height: 52px;
  border-radius: 50%;
  background: ${color.plum};
  color: ${color.surface};
`;

const Preference = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
`;

export function MemberStep({ team, menu, plan }: { team: Member[]; menu: Service[]; plan: Plan }): ReactNode {
  const t = useT();
  const name = useId();
  const { member: chosen, gender, lostWish, services, choose } = plan;
  const totalWith = (member: Member): number =>
    sumOf(
      menu
        .filter(({ id }) => services.some((each) => each.id === id))
        .map((service) => asDoneBy(member, service).price),
    );
  const pricesVary = new Set(team.filter((member) => doesAll(member, services)).map(totalWith)).size > 1;

  return (
    <Step number={2} title={t('Stylist')}>
      {lostWish && (
        <Notice kind="warning">
          {t('{who} is not available for this. You can book any professional, or pick one.', {
            who: lostWish,
          })}
        </Notice>
      )}
      <People role="radiogroup" aria-label={t('Stylist')}>
        <Person name={name} checked={!chosen} onChange={() => choose({ staffId: undefined })}>
          <Anyone>
            <Users size={22} />
          </Anyone>
          <strong>{t('Any professional')}</strong>
          <small>{t('Most free times')}</small>
        </Person>
        {team.map((member) => {
          const isAble = doesAll(member, services);
          const unable = services.length > 1 ? t('Not for all of these') : t('Not for this service');
          return (
            <Person
              key={member.id}
              name={name}
              checked={member.id === chosen?.id}
              disabled={!isAble}
              onChange={() => choose({ staffId: member.id })}
            >
              <MemberPhoto member={member} size={52} />
              <strong>{member.name}</strong>
              <small>{isAble ? member.title : unable}</small>
              {isAble && pricesVary && <small>{formatRupees(totalWith(member))}</small>}
            </Person>
          );
        })}
      </People>
      {chosen?.about && <Muted>{chosen.about}</Muted>}
      {chosen && <MemberWork key={chosen.id} member={chosen} />}
      {!chosen && (gender || isMixed(team)) && (
        <Preference role="group" aria-label={t('I would prefer')}>
          <Muted aria-hidden>{t('I would prefer')}</Muted>
          {GENDERS.map((each) => (
            <Chip
              key={each}
              selected={each === gender}
              onClick={() => choose({ gender: each === gender ? undefined : each })}
            >
              {t(each === 'woman' ? 'A woman' : 'A man')}
            </Chip>
          ))}
        </Preference>
      )}
    </Step>
  );
}
