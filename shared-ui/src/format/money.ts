export { formatPrice, formatRupees } from '@nikhaar/contract';
