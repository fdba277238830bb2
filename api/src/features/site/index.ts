// The site's own settings, content and contact form.

export { contactRoutes } from './contact/routes';
export { contentRoutes } from './content/routes';
export { siteData } from './personal-data';
export { siteRoutes } from './routes';
