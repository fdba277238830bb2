import { CopyLinkButton, TextField } from '@nikhaar/shared-ui';
import { type ReactNode, useRef } from 'react';
import { Row } from '../kit/layout';

interface LinkToCopyProps {
  label: string;
  link: string;
  /** More buttons. */
  children?: ReactNode;
}

export function LinkToCopy({ label, link, children }: LinkToCopyProps): ReactNode {
  const field = useRef<HTMLInputElement>(null);
  return (
    <>
      <TextField ref={field} label={label} value={link} readOnly />
      <Row>
        <CopyLinkButton field={field} />
        {children}
      </Row>
    </>
  );
}
