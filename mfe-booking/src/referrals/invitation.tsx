import { acceptReferral, isApiError } from '@nikhaar/contract';
import { Notice, useT } from '@nikhaar/shared-ui';
import { useWrite } from '@nikhaar/shared-ui/data';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect } from 'react';

/** Accepts the invitation with which a customer arrived from registration, and says how that went. */
export function Invitation({ code }: { code: string }): ReactNode {
  const t = useT();
  const write = useWrite();
  const { mutate, data, error } = useMutation({
    mutationFn: (typed: string) => write(acceptReferral, { body: { code: typed } }),
  });
  useEffect(() => mutate(code), [mutate, code]);

  if (error) {
    return (
      <Notice kind="warning">
        {isApiError(error, 404)
          ? t('This invitation is not valid. Ask your friend for the link again.')
          : t.error(error)}
      </Notice>
    );
  }
  return (
    data && (
      <Notice kind="success">
        {t(
          "You have accepted {invited_by}'s invitation. Complete a first appointment at a salon that offers a reward, and you both get credit there.",
          { invited_by: data.invited_by },
        )}
      </Notice>
    )
  );
}
