import { PRODUCT_NAME } from '@nikhaar/contract';
import { Download } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import { styled } from 'styled-components';
import { Button, ButtonLink } from '../../../actions/button';
import { useT } from '../../../language/use-t';
import { DialogActions } from '../../../overlays/dialog';
import { color, radius, text } from '../../../theme/tokens';
import { SettingsFields } from '../settings-section';

const Codes = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(20ch, 1fr));
  gap: 6px 16px;
  padding: 16px;
  border-radius: ${radius.field};
  background: ${color.sand};
  font-family: monospace;
  font-size: ${text.small};
  text-align: center;
`;

export function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  const t = useT();
  const list = useRef<HTMLUListElement>(null);
  // The form that had the focus has just gone.
  useEffect(() => list.current?.focus(), []);
  const file = [
    t('{product} recovery codes. Each works once.', { product: PRODUCT_NAME }),
    '',
    ...codes,
    '',
  ].join('\n');

  return (
    <>
      <SettingsFields>
        <p>
          {t(
            'If you lose your phone, each of these logs you in once, with your password. Keep them somewhere other than that phone.',
          )}{' '}
          <strong>{t('They are not shown again.')}</strong>
        </p>
        <Codes ref={list} tabIndex={-1} aria-label={t('Recovery codes')}>
          {codes.map((code) => (
            <li key={code}>{code}</li>
          ))}
        </Codes>
      </SettingsFields>
      <DialogActions>
        <ButtonLink
          variant="outline"
          to={`data:text/plain;charset=utf-8,${encodeURIComponent(file)}`}
          reloadDocument
          download={`${PRODUCT_NAME.toLowerCase()}-recovery-codes.txt`}
        >
          <Download />
          {t('Download')}
        </ButtonLink>
        <Button onClick={onDone}>{t('I Have Saved Them')}</Button>
      </DialogActions>
    </>
  );
}
