import { openApiDocument } from '@nikhaar/contract/openapi';

const PARTS = { path: 'params', query: 'query', header: 'headers' };

/** The JSON Schema of each part of a call's input, as the OpenAPI document states it. */
export function inputSchemaOf(call) {
  const [operation] = Object.values(openApiDocument([call]).paths).flatMap(Object.values);
  const parts = {};
  for (const { name, schema, in: place } of operation.parameters) {
    parts[PARTS[place]] ??= { type: 'object', properties: {} };
    parts[PARTS[place]].properties[name] = schema;
  }
  const [content] = Object.values(operation.requestBody?.content ?? {});
  const body = call.upload ? content.schema.properties.options : content?.schema;
  return { type: 'object', properties: { ...parts, ...(body && { body }) } };
}

/** The forms that a value may take, other than null. */
export function formsOf(schema) {
  const forms = schema.anyOf ?? schema.oneOf;
  if (forms) return forms.flatMap(formsOf);
  return [schema.type].flat().flatMap((type) => (type === 'null' ? [] : [{ ...schema, type }]));
}

/** Every value in a schema, lists and objects included, with the keys that lead to it. */
export function fieldsOf(schema, path = []) {
  return formsOf(schema).flatMap((form) => {
    const { properties = {}, items, additionalProperties: others } = form;
    const inner = Object.entries(properties);
    if (items) inner.push([0, items]);
    if (typeof others === 'object') inner.push([form.propertyNames?.enum?.[0] ?? 'name', others]);
    return [{ path, schema: form }, ...inner.flatMap(([key, each]) => fieldsOf(each, [...path, key]))];
  });
}
