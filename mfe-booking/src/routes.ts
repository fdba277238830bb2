import type { RemoteRoute } from '@nikhaar/shared-ui';

export const routes: RemoteRoute[] = [];
