import { type AppName, getPush, subscribeToPush, unsubscribeFromPush } from '@nikhaar/contract';
import { apiQuery, useWrite } from '@nikhaar/shared-ui/data';
import { toast } from '@nikhaar/shared-ui/singleton';
import { useMutation, useQuery } from '@tanstack/react-query';
import { toastFailure } from '../use-change';
import { startWorker } from './use-kept-day';

export interface PushSwitch {
  state: 'not offered' | 'unsupported' | 'blocked' | 'off' | 'on';
  toggle: () => void;
  isBusy: boolean;
}

const isSupported = (): boolean =>
  typeof Notification !== 'undefined' && 'PushManager' in window && 'serviceWorker' in navigator;

/** Notifications for this browser. The server holds the subscription with the session. */
export function usePush(app: AppName): PushSwitch {
  const write = useWrite();
  const { data } = useQuery(apiQuery(getPush));
  const browser = useQuery({
    queryKey: ['push-subscription', app],
    queryFn: async () => (await (await startWorker(app)).pushManager.getSubscription())?.endpoint ?? null,
    enabled: Boolean(data?.public_key) && isSupported(),
  });
  const isOn = Boolean(data?.endpoint) && data?.endpoint === browser.data;

  async function change(): Promise<void> {
    // Safari asks only straight after a tap.
    if (!isOn && (await Notification.requestPermission()) !== 'granted') return;
    const { pushManager } = await startWorker(app);
    if (isOn) await write(unsubscribeFromPush, {});
    // One that is left from another user, or from another key, must not be used again.
    await (await pushManager.getSubscription())?.unsubscribe();
    if (isOn) return;
    const subscription = await pushManager.subscribe({
      userVisibleOnly: true,
      applicationServerKey: data?.public_key,
    });
    const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
    await write(subscribeToPush, { body: { endpoint: subscription.endpoint, keys: { p256dh, auth } } });
    toast({ kind: 'success', title: 'Notifications are on', text: 'A first one is on its way.' });
  }
  const { mutate, isPending } = useMutation({
    mutationFn: change,
    onError: (error) =>
      toastFailure(error, {
        title: 'Notifications not changed',
        text: 'This browser could not reach its push service.',
      }),
    onSettled: () => browser.refetch(),
  });

  function stateOf(): PushSwitch['state'] {
    if (!data?.public_key) return 'not offered';
    if (!isSupported() || browser.isError) return 'unsupported';
    if (Notification.permission === 'denied') return 'blocked';
    return isOn ? 'on' : 'off';
  }
  return { state: stateOf(), toggle: () => mutate(), isBusy: isPending || browser.isLoading };
}
