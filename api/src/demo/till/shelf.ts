import type { Day } from '@nikhaar/contract';
import type { ProductRow } from '../../features/products';
import type { PlannedLine } from '../../features/sales';
import { keyOf } from '../../platform/db/key';
import { addRow, nextId } from '../draft';
import { addMoney, afterOpening, type Counter } from './counter';

type Goods = [name: string, price: number, cost: number, gstRate: number, hsn: string];

const HAIR_GOODS: Goods[] = [
  ['Hibiscus Shampoo 250 ml', 650, 390, 5, '330510'],
  ['Argan Hair Serum 50 ml', 590, 330, 18, '330590'],
  ['Colour Care Conditioner 200 ml', 720, 430, 18, '330590'],
  ['Bhringraj Hair Oil 100 ml', 380, 210, 5, '330590'],
  ['Matte Styling Clay 75 g', 480, 270, 18, '330590'],
  ['Heat Shield Spray 150 ml', 850, 510, 18, '330590'],
  ['Keratin Repair Mask 200 g', 1150, 700, 18, '330590'],
  ['Dry Shampoo 150 ml', 540, 320, 5, '330510'],
];

const SPA_GOODS: Goods[] = [
  ['Jasmine Body Oil 100 ml', 890, 420, 18, '330499'],
  ['Rose Face Mist 100 ml', 450, 230, 18, '330499'],
  ['Sandalwood Soap 125 g', 220, 110, 5, '340111'],
  ['Coffee Body Scrub 200 g', 760, 400, 18, '330499'],
  ['Kokum Foot Balm 50 g', 390, 200, 18, '330499'],
  ['Vetiver Bath Salts 300 g', 620, 310, 18, '330730'],
  ['Kumkumadi Night Oil 15 ml', 1450, 860, 18, '330499'],
];

/** This many products at the end of each list are never ordered again, and run low. */
const RUNNING_LOW = 2;
const LOW_STOCK = 3;
const CARTON = 12;

export interface Shelf {
  products: ProductRow[];
  reordered: ProductRow[];
}

/** An EAN-13 in the range that is kept for a shop's own labels, so it is no real product's. */
function barcodeOf(id: number): string {
  const digits = `200${String(id).padStart(9, '0')}`;
  const sum = [...digits].reduce((total, digit, at) => total + Number(digit) * (at % 2 ? 3 : 1), 0);
  return `${digits}${(10 - (sum % 10)) % 10}`;
}

export function moveDraftStock(
  { draft, place }: Counter,
  product_id: number,
  movement: { kind: string; quantity: number; sale_id?: number; note?: string },
  created_at: number,
): void {
  (draft.rows.products[product_id - 1] as ProductRow).stock += movement.quantity;
  addRow(draft, 'stock_entries', { ...movement, product_id, made_by: place.salon.owner_id, created_at });
}

export function addShelf(counter: Counter, created_at: number): Shelf {
  const { draft, place } = counter;
  const products = (place.kind === 'spa' ? SPA_GOODS : HAIR_GOODS).map(
    ([name, price, cost, gst_rate, hsn]) => {
      const columns: Partial<ProductRow> = {
        ...{ salon_id: place.salon.id, name, name_key: keyOf(name), price, cost, gst_rate, hsn, created_at },
        ...{ barcode: barcodeOf(nextId(draft, 'products')), stock: 0, low_stock: LOW_STOCK },
      };
      const product = addRow(draft, 'products', columns) as ProductRow;
      moveDraftStock(
        counter,
        product.id,
        { kind: 'received', quantity: CARTON, note: 'Opening stock' },
        created_at,
      );
      return product;
    },
  );
  return { products, reordered: products.slice(0, -RUNNING_LOW) };
}

export function productLine({ id, name, price, gst_rate, hsn }: ProductRow, quantity = 1): PlannedLine {
  const rated = { gst_rate, tax_code: hsn };
  return { kind: 'product', product_id: id, name, price, quantity, discount: 0, rated };
}

/** One piece of something, chosen so that only the products that are meant to run low do. */
export function pickProduct({ draft }: Counter, { products, reordered }: Shelf): PlannedLine[] {
  const product = draft.random.favour(products);
  return product.stock > (reordered.includes(product) ? LOW_STOCK + 1 : 1) ? [productLine(product)] : [];
}

function restock(counter: Counter, { reordered }: Shelf, at: number): void {
  for (const { id, name, cost } of reordered.filter(({ stock }) => stock <= CARTON / 2)) {
    moveDraftStock(counter, id, { kind: 'received', quantity: CARTON }, at);
    const paid = { amount: -CARTON * Number(cost), category: 'Stock', note: `${CARTON} × ${name}` };
    addMoney(counter, { ...paid, kind: 'expense', method: 'bank' }, at);
  }
}

/** Deliveries, a bottle a week for the salon's own use, and a count on the last of the days. */
export function planStock(counter: Counter, shelf: Shelf, pastDays: readonly Day[]): void {
  const { products, reordered } = shelf;
  for (const [index, day] of pastDays.entries()) {
    counter.agenda.push({
      at: afterOpening(counter, day, 5),
      run(at) {
        restock(counter, shelf, at);
        if (index % 7 === 3) {
          moveDraftStock(
            counter,
            counter.draft.random.pick(reordered).id,
            { kind: 'used', quantity: -1 },
            at,
          );
        }
        for (const { id, stock } of index === pastDays.length - 1 ? products.slice(-RUNNING_LOW) : []) {
          moveDraftStock(counter, id, { kind: 'counted', quantity: Math.min(0, LOW_STOCK - 1 - stock) }, at);
        }
      },
    });
  }
}
