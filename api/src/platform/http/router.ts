import { Router } from '@koa/router';
import type { Call, Page } from '@nikhaar/contract';
import type { Context } from 'koa';
import * as z from 'zod/mini';
import type { Emit } from '../events';
import { logOf } from '../log';
import { admit } from './admit';
import type { NamedFile, Resources, Route, Scope, Viewer } from './handle';
import { inTurn } from './in-turn';
import { jsonInTurns } from './json-in-turns';
import { parseInput } from './parse-input';
import { requestKeyOf } from './request-key';
import { takeUploadPlace } from './upload-line';

/** Given an object, Koa would write it out again each time that something asks for its length. */
function sendJson(ctx: Context, answer: unknown): void {
  ctx.type = 'json';
  ctx.body = JSON.stringify(answer);
}

const compiledSchemas = new WeakMap<z.ZodMiniType, z.ZodMiniType>();

/** Compiled at its first use, so that starting stays quick. */
function compiled(schema: z.ZodMiniType): z.ZodMiniType {
  if (!compiledSchemas.has(schema)) compiledSchemas.set(schema, z.compile(schema));
  return compiledSchemas.get(schema) as z.ZodMiniType;
}

/** Passing the result through the output schema drops every field that the contract does not name. */
async function respond(ctx: Context, call: Call, result: unknown): Promise<void> {
  const { output, paged, creates, download, redirects, upload } = call;
  if (ctx.status === 304) return;
  if (redirects) {
    ctx.redirect(result as string);
    return;
  }
  if (download) {
    const { name, content } = result as NamedFile;
    ctx.attachment(name);
    ctx.type = download;
    ctx.body = content;
    return;
  }
  if (!output) {
    ctx.status = 204;
    return;
  }
  if (paged) {
    const { items, total } = result as Page<unknown>;
    sendJson(
      ctx,
      items.map((item) => z.parse(compiled(output), item)),
    );
    ctx.set('X-Total-Count', String(total));
  } else if (upload) {
    // An import's report may have 20,000 rows.
    ctx.type = 'json';
    ctx.body = await jsonInTurns(z.parse(compiled(output), result) as object);
  } else {
    sendJson(ctx, z.parse(compiled(output), result));
  }
  ctx.status = creates ? 201 : 200;
}

/** What the router needs of the features. */
interface Wiring {
  emit: Emit;
  viewerOf: (
    scope: Pick<Scope, 'ctx' | 'db' | 'config' | 'log' | 'now'>,
    call: Call,
  ) => Promise<Viewer | null>;
}

export function createRouter(
  routes: readonly Route[],
  { db, store, config, log, clock }: Resources,
  { emit, viewerOf }: Wiring,
): Router {
  const router = new Router();
  const parameterCount = ({ call }: Route): number => call.path.split(':').length;

  // Fixed paths come first, so that /salons/owner is not read as /salons/:id.
  for (const { call, handler } of routes.toSorted((a, b) => parameterCount(a) - parameterCount(b))) {
    router.register(call.path, [call.method], async (ctx: Context) => {
      const now = clock();
      ctx.state.route = call.path;
      let lookup: Promise<Viewer | null> | undefined;
      const viewer: Scope['viewer'] = () => {
        lookup ??= viewerOf({ ctx, db, config, log, now }, call);
        return lookup;
      };

      const user = await admit(call, viewer);
      if (call.upload) takeUploadPlace(ctx, user?.id);
      const parsed = await parseInput(call, ctx);
      const input = {
        db,
        store,
        config,
        log: logOf(ctx, log),
        ctx,
        now,
        emit,
        viewer,
        user,
        requestKey: requestKeyOf(call, parsed, user?.id),
        ...parsed,
      };
      await respond(ctx, call, await inTurn({ call, handler }, input));
    });
  }
  return router;
}
