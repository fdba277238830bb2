import * as z from 'zod/mini';
import { defineCall } from '../call';
import { byId, clearable, flag, id, line, oneOf } from '../fields';
import { TAX_SCHEMES } from '../gst';
import { billPrefix, gstin, gstRate, taxCode } from '../money-fields';
import { day } from '../time-fields';

const serviceRate = z.object({
  id: z.int(),
  /** Null for every service that has no rate of its own. */
  service_id: z.nullable(z.int()),
  service_name: z.nullable(z.string()),
  gst_rate: z.int(),
  /** In place of the category's. */
  sac: z.nullable(z.string()),
  /** Its first day. */
  date: z.string(),
});

const taxSettings = z.object({
  scheme: z.enum(TAX_SCHEMES),
  gstin: z.nullable(z.string()),
  legal_name: z.nullable(z.string()),
  prefix: z.nullable(z.string()),
  /** What the next bill will be numbered. */
  next_number: z.string(),
  /** When tax was added to the menu's prices, which can be done once. */
  tax_added_at: z.nullable(z.string()),
  /** Per cent today, on a service without a rate of its own. */
  service_rate: z.int(),
  /** The owner's departures from the usual rate, latest first. */
  rates: z.array(serviceRate),
});
export type TaxSettings = z.output<typeof taxSettings>;

const settingsCall = { access: ['salon_owner'], params: byId, output: taxSettings } as const;

export const getTaxSettings = defineCall({
  ...settingsCall,
  method: 'GET',
  path: '/api/salons/:id/tax',
  summary: "A salon's GST settings",
  reads: ['tax', 'sales', 'visits'],
});

const taxChanges = z.object({
  scheme: z.optional(oneOf('Scheme', TAX_SCHEMES)),
  gstin: clearable(gstin),
  legal_name: clearable(line('Legal name', { max: 120 })),
  prefix: clearable(billPrefix),
  /** The menu's prices are before tax: raise each by its rate. */
  add_tax: z.optional(flag('Add tax')),
});
export type TaxChanges = z.output<typeof taxChanges>;

export const setTaxSettings = defineCall({
  ...settingsCall,
  method: 'PUT',
  path: '/api/salons/:id/tax',
  summary:
    'Change what later bills are issued as. A registered salon needs all of `gstin`, `legal_name` and `prefix`',
  changes: ['tax', 'menu', 'salons'],
  body: taxChanges,
});

export const setServiceRate = defineCall({
  ...settingsCall,
  method: 'PUT',
  path: '/api/salons/:id/tax/rates',
  summary: 'Set the GST rate of one service, or of all, from today or a later day',
  changes: ['tax'],
  body: z.object({
    service_id: clearable(id('Service')),
    gst_rate: gstRate,
    sac: clearable(taxCode('SAC')),
    date: z.optional(day),
  }),
});

export const deleteServiceRate = defineCall({
  method: 'DELETE',
  path: '/api/tax-rates/:id',
  summary: 'Remove a rate. Bills keep the rates that they were issued with',
  access: ['salon_owner'],
  changes: ['tax'],
  params: byId,
});
