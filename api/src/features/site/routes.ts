import { getSite, type Site } from '@nikhaar/contract';
import { handle, type Route } from '../../platform/http/handle';
import { codeChannelsOf, offersWhatsApp } from '../identity';

export const siteRoutes: Route[] = [
  handle(getSite, async ({ config }) => ({
    demo: config.demo === true,
    origin: config.publicUrl ?? null,
    sends_sms: config.sms !== undefined,
    sends_whatsapp: offersWhatsApp(config),
    code_channels: codeChannelsOf(config),
    social_links: Object.entries(config.socialUrls).flatMap(([name, url]) =>
      url ? [{ name: name as Site['social_links'][number]['name'], url }] : [],
    ),
  })),
];
