// `@nikhaar/contract/openapi`: a second entry point, since it imports every call and no page needs it.
export * from './call-fields';
export * from './document';
