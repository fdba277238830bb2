// A salon's GST registration, its services' rates, and the numbers of its documents.

export { changeTaxSettings, noteTaxAdded } from './change-settings';
export { copyTax } from './copy-tax';
export { nextNumber, numbered, prefixOfSeries, seriesOf } from './numbers';
export { taxData } from './personal-data';
export { type Rated, type RateOf, serviceRatesOn } from './rates';
export { taxRoutes } from './routes';
export { type Registration, registrationOf, UNREGISTERED } from './tax-rows';
