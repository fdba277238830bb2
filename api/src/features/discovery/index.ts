// Finding a salon: search, listings, favourites and the sitemap.

export { currentCatalogue } from './catalogue/catalogue';
export { favouriteRoutes } from './favourites/routes';
export { discoveryData } from './personal-data';
export { readyByRoutes } from './ready-by/routes';
export { discoveryRoutes } from './routes';
export { sitemapRoutes } from './sitemap/routes';
