import { expect, test } from 'vitest';
import { ERROR_CODES } from './error-codes';

test('the docs list every error code (`npx vitest run error-codes -u` writes them)', async () => {
  const rows = Object.entries(ERROR_CODES).flatMap(([status, codes]) =>
    Object.entries(codes).map(([code, when]) => `| ${status} | \`${code}\` | ${when} |`),
  );
  const page = `# Error codes

Every \`code\` that a [refusal](api.md#errors) can carry. This page is generated: add a code to \`api/contract/src/error-codes.ts\`,
which the type check demands, then run \`npx vitest run error-codes -u\`.

| Status | Code | When |
|---|---|---|
${rows.join('\n')}
`;
  await expect(page).toMatchFileSnapshot('../../../docs/building/error-codes.md');
});
