import * as z from 'zod/mini';
import { PRODUCT_NAME } from '../brand';
import type { Call } from '../call';
import * as contract from '../index';

type Json = Record<string, unknown>;

const errorBody = z.object({
  message: z.string(),
  code: z.string(),
  errors: z.optional(z.record(z.string(), z.string())),
});

/** A call goes by the name under which the contract exports it. */
const NAMES = new Map<unknown, string>(Object.entries(contract).map(([name, value]) => [value, name]));

/** zod loses track of what is required, and of defaults, behind `asTyped`. Leaving each field out shows both. */
function describeAbsence({ shape }: z.core.$ZodObjectDef, described: z.core.JSONSchema.BaseSchema): void {
  const required: string[] = [];
  for (const [name, field] of Object.entries(shape)) {
    const { success, data } = z.safeParse(field, undefined);
    const property = described.properties?.[name];
    if (!success) required.push(name);
    else if (data !== undefined && typeof property === 'object') property.default = data;
  }
  described.required = required.length > 0 ? required : undefined;
}

function schemaOf(schema: z.ZodMiniType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, {
    io,
    unrepresentable: 'any',
    override({
      zodSchema: {
        _zod: { def },
      },
      jsonSchema,
    }) {
      if (io === 'input' && def.type === 'object') describeAbsence(def, jsonSchema);
    },
  });
  return described;
}

function contentOf(schema: Json): Json {
  return { 'application/json': { schema } };
}

function parametersOf(schema: z.ZodMiniObject | undefined, place: 'path' | 'query' | 'header'): Json[] {
  if (!schema) return [];
  const { properties = {}, required = [] } = schemaOf(schema, 'input');
  return Object.entries(properties).map(([name, property]) => ({
    name,
    in: place,
    required: place === 'path' || required.includes(name),
    schema: property,
    // A list is joined by commas.
    explode: typeof property === 'object' && property.type === 'array' ? false : undefined,
  }));
}

function requestBodyOf({ body, upload }: Call): Json | undefined {
  const json = body && schemaOf(body, 'input');
  if (!upload) return json && { required: true, content: contentOf(json) };

  const properties = { [upload.field]: { contentMediaType: 'application/octet-stream' }, options: json };
  const schema = { type: 'object', properties, required: [upload.field] };
  return { required: true, content: { 'multipart/form-data': { schema } } };
}

function successOf({ output, paged, creates, download, redirects }: Call): Json {
  if (redirects) return { 302: { description: 'On to a page of the site' } };
  if (download) return { 200: { description: 'A file', content: { [download]: {} } } };
  if (!output) return { 204: { description: 'Done' } };
  const headers = { 'X-Total-Count': { description: 'Items on all pages', schema: { type: 'integer' } } };
  return {
    [creates ? 201 : 200]: {
      description: creates ? 'Created' : 'OK',
      headers: paged && headers,
      content: contentOf(schemaOf(paged ? z.array(output) : output, 'output')),
    },
  };
}

function operationOf(call: Call): Json {
  return {
    operationId: NAMES.get(call),
    summary: call.summary,
    security: call.access === 'public' ? [] : [{ session: call.access }],
    parameters: [
      ...parametersOf(call.params, 'path'),
      ...parametersOf(call.query, 'query'),
      ...parametersOf(call.headers, 'header'),
    ],
    requestBody: requestBodyOf(call),
    responses: {
      ...successOf(call),
      default: { description: 'A refusal', content: contentOf({ $ref: '#/components/schemas/Error' }) },
    },
  };
}

export function openApiDocument(calls: readonly Call[]): Json {
  const paths: Record<string, Json> = {};
  for (const call of calls) {
    const path = call.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [call.method.toLowerCase()]: operationOf(call) };
  }
  return {
    openapi: '3.1.0',
    info: { title: `${PRODUCT_NAME} API`, version: '1' },
    paths,
    components: {
      schemas: { Error: schemaOf(errorBody, 'output') },
      securitySchemes: { session: { type: 'apiKey', in: 'cookie', name: 'nikhaar_session' } },
    },
  };
}
