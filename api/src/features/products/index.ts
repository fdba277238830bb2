// What a salon sells off the shelf, and its stock.

export { copyProducts } from './copy-products';
export { moveStock } from './move-stock';
export { productsData } from './personal-data';
export { presentProduct } from './present';
export { ProductRow, productsOf } from './product-rows';
export { productRoutes } from './routes';
export { insertProducts } from './save-product';
