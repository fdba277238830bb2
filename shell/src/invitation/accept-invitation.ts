import { acceptReferral, isApiError, paths, request } from '@nikhaar/contract';
import type { Translator } from '@nikhaar/shared-ui';
import { toast } from '@nikhaar/shared-ui/singleton';

const REFUSALS = [400, 404, 409];

/** Accepts an invitation and says how that went. It rejects only where another try might succeed. */
export async function acceptInvitation(t: Translator, code: string): Promise<void> {
  try {
    const { invited_by } = await request(acceptReferral, { body: { code } });
    toast({
      kind: 'success',
      title: t("You have accepted {invited_by}'s invitation", { invited_by }),
      action: { label: t('Rewards'), to: paths.myReferrals },
    });
  } catch (error) {
    if (!isApiError(error) || !REFUSALS.includes(error.status)) throw error;
    const text =
      error.status === 409 ? t.error(error) : t('It is not valid. Ask your friend for the link again.');
    toast({ kind: 'warning', title: t('The invitation was not accepted'), text });
  }
}
