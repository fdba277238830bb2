import * as z from 'zod/mini';
import { defineCall } from '../call';

const words = z.string('must be text').check(z.trim(), z.minLength(1, 'must not be empty'));
const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });

/** Strict, so that a misspelt field stops the start and does not silently go missing from a page. */
function entry<Shape extends z.core.$ZodLooseShape>(shape: Shape): z.ZodMiniObject<Shape, z.core.$strict> {
  return z.strictObject(shape, {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? `has no field named ${issue.keys.join(' or ')}`
        : 'must be an object',
  });
}

function entries<Item extends z.ZodMiniType>(item: Item): z.ZodMiniDefault<z.ZodMiniArray<Item>> {
  return z._default(z.array(item, 'must be a list'), []);
}

/** The shape of the operator's content file, and of the answer that serves it. */
export const content = entry({
  operator: z.optional(
    entry({
      name: words,
      address: words,
      email: z.email('must be an e-mail address'),
      grievance_officer: z.optional(words),
    }),
  ),
  success_stories: entries(
    entry({
      salon: words,
      city: words,
      person: words,
      quote: words,
      story: z.optional(words),
      salon_id: z.optional(z.int('must be a whole number').check(z.positive('must be 1 or more'))),
    }),
  ),
  press: entries(
    entry({
      title: words,
      publication: words,
      date: z.iso.date('must be a date like 2030-01-31'),
      url: webAddress,
    }),
  ),
  jobs: entries(entry({ title: words, location: words, summary: words, url: webAddress })),
});
export type Content = z.output<typeof content>;

export const getContent = defineCall({
  method: 'GET',
  path: '/api/content',
  summary: 'Who runs the site, with its success stories, press coverage and open jobs',
  access: 'public',
  reads: ['site'],
  output: content,
});
