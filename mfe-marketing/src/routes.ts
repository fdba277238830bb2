import { paths } from '@nikhaar/contract';
import type { RemoteRoute } from '@nikhaar/shared-ui/data';
import { GUIDE_SLUGS } from './guides/slugs';

function page(id: string, path: string, lazy: RemoteRoute['lazy']): RemoteRoute {
  return { id, path, lazy, sitemap: [path] };
}

export const routes: RemoteRoute[] = [
  page(
    'how-it-works',
    paths.howItWorks,
    () => import(/* webpackChunkName: "how-it-works" */ './customers/how-it-works-page'),
  ),
  page(
    'business',
    paths.business,
    () => import(/* webpackChunkName: "business" */ './business/business-page'),
  ),
  page('pricing', paths.pricing, () => import(/* webpackChunkName: "pricing" */ './business/pricing-page')),
  page(
    'stories',
    paths.successStories,
    () => import(/* webpackChunkName: "stories" */ './business/stories-page'),
  ),
  page(
    'resources',
    paths.resources,
    () => import(/* webpackChunkName: "resources" */ './guides/resources-page'),
  ),
  page(
    'our-story',
    paths.ourStory,
    () => import(/* webpackChunkName: "our-story" */ './about/our-story-page'),
  ),
  page('careers', paths.careers, () => import(/* webpackChunkName: "careers" */ './about/careers-page')),
  page('press', paths.press, () => import(/* webpackChunkName: "press" */ './about/press-page')),
  page('contact', paths.contact, () => import(/* webpackChunkName: "contact" */ './contact/contact-page')),
  page('privacy', paths.privacy, () => import(/* webpackChunkName: "privacy" */ './legal/privacy-page')),
  page('terms', paths.terms, () => import(/* webpackChunkName: "terms" */ './legal/terms-page')),
  page('cookies', paths.cookies, () => import(/* webpackChunkName: "cookies" */ './legal/cookies-page')),
  {
    id: 'guide',
    path: paths.guide(':slug'),
    sitemap: GUIDE_SLUGS.map(paths.guide),
    lazy: () => import(/* webpackChunkName: "guide" */ './guides/guide-page'),
  },
];
